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
    let first = read_monster(reader, "A1", "D1")?;
    let second = read_monster(reader, "A2", "D2")?;
    reader.finish("D2")?;
    Ok((first, second))
}

fn read_monster<R: Read>(
    reader: &mut Reader<R>,
    attack_name: &str,
    defence_name: &str,
) -> Result<Monster, Error> {
    let attack = reader.whole_number(attack_name, TYPES)?;
    let defence = reader.whole_number(defence_name, TYPES)?;
    Ok(Monster { attack, defence })
}
