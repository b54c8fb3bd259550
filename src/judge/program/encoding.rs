//! A source file in an encoding that its compiler takes.

use super::languages::{Helpers, Language};
use crate::text::{self, Form};
use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

/// Reads a source that goes by `name`. No compiler takes UTF-16, and `javac` takes neither "ANSI"
/// nor a byte-order mark. Any other text keeps its bytes.
pub(super) fn text_for_compiler(file: &Path, name: &Path) -> io::Result<Vec<u8>> {
    let saved = fs::read(file)?;
    let is_java = Language::of(name).is_some_and(|language| language.helpers == Helpers::Classes);
    if !is_java && !text::is_utf16(&saved) {
        return Ok(saved);
    }
    let mut plain = Vec::new();
    text::copy_in_form(Form::Plain, &mut Cursor::new(saved), &mut plain)?;
    Ok(plain)
}
