//! A system on which we can test no sandbox, and so have none.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::Command;

pub enum Kernel {}

impl Kernel {
    pub fn new() -> io::Result<Kernel> {
        Err(io::Error::other("it needs Linux on x86-64"))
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
