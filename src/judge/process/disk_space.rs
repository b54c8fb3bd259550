//! Whether the temporary disk is full. That is never a student's verdict.

use super::spool::nameless_file;
use super::turns;
use crate::fault::Fault;
use std::env;
use std::io::{self, Read};

/// A tool that complains of the disk says one of these.
const COMPLAINTS: [&str; 4] = ["no space left", "disk full", "quota exceeded", "write error"];

const LITTLE_SPACE: u64 = 1 << 20;
const MUCH_SPACE: u64 = 256 << 20;

/// Tries the disk after a tool or a program has said this. The message alone proves nothing,
/// because it may quote a student's text. A tool removes what it wrote when it fails, so after a
/// complaint a little space is not enough.
pub fn require_disk_space(message: &str) -> Result<(), Fault> {
    let message = message.to_lowercase();
    let has_complaint = COMPLAINTS.iter().any(|words| message.contains(words));
    let bytes = if has_complaint { MUCH_SPACE } else { LITTLE_SPACE };
    write_for_nothing(bytes).map_err(|error| {
        turns::notice_strain();
        Fault::new(env::temp_dir(), format!("the temporary folder has no free space: {error}"))
    })
}

fn write_for_nothing(bytes: u64) -> io::Result<()> {
    io::copy(&mut io::repeat(b'x').take(bytes), &mut nameless_file()?)?;
    Ok(())
}
