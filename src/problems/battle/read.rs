//! Reads a battle in any form, and points at mistakes.

use super::rules::{Monster, Outcome, TYPES, fight};
use crate::input::error::Error;
use crate::input::reader::Reader;
use std::io::Read;

/// Reads a battle and answers it, or says where the input is wrong.
pub fn solve<R: Read>(reader: &mut Reader<R>) -> Result<Outcome, Error> {
    let (first, second) = read_monsters(reader)?;
    Ok(fight(first, second))
}

pub(crate) fn read_monsters<R: Read>(reader: &mut Reader<R>) -> Result<(Monster, Monster), Error> {
    let mut value = |name| reader.whole_number(name, TYPES);
    let first = Monster { attack: value("A1")?, defence: value("D1")? };
    let second = Monster { attack: value("A2")?, defence: value("D2")? };
    reader.finish("D2")?;
    Ok((first, second))
}
