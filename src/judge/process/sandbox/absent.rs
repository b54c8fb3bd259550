//! A system on which we can test no sandbox, and so have none.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub enum Kernel {}

impl Kernel {
    pub fn new() -> io::Result<Kernel> {
        Err(io::Error::other(
            "it needs 64-bit Linux, on x86-64 or ARM; on Windows use WSL 2, and on a Mac use Linux \
             in Docker or a virtual machine",
        ))
    }

    pub fn keep_rules_alive(&self, _path: &Path) {}

    pub fn is_on_a_drive_of_windows(&self, _folder: &Path) -> bool {
        match *self {}
    }

    pub fn confine(
        &self,
        _command: &mut Command,
        _readable: &[PathBuf],
        _writable: &[PathBuf],
        _stdin: Option<&File>,
    ) -> io::Result<()> {
        match *self {}
    }
}
