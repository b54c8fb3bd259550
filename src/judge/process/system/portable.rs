//! A process through the standard library alone.

#[path = "threaded_pipes.rs"]
mod threaded_pipes;

use super::Stream;
use crate::process::interrupt::Stopwatch;
use crate::process::{Limits, Size, Usage};
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use threaded_pipes::Pipes;

pub const SHORTFALL: Option<&str> = Some(
    "on this platform the memory limit is not enforced, and the time and output limits stop \
     only the program itself, not the processes that it starts",
);

pub fn set_up(_memory: Size) -> io::Result<()> {
    Ok(())
}

pub fn end_all() {}

pub fn freezes() -> u64 {
    0
}

pub fn has_crowded_run() -> bool {
    false
}

/// The standard library does not tell the id, but a folder that we have just made has it.
#[cfg(unix)]
pub fn user_id() -> Option<u32> {
    use std::os::unix::fs::MetadataExt;
    let folder = crate::process::Scratch::new().ok()?;
    Some(folder.path().metadata().ok()?.uid())
}

pub fn room_for_programs() -> Option<usize> {
    None
}

pub fn file_in_memory() -> Option<File> {
    None
}

pub fn stack_limit() -> Option<Size> {
    None
}

pub fn terminal_takes_colour() -> bool {
    true
}

pub struct Process {
    child: Child,
    pipes: Pipes,
    pub(in crate::process) stopwatch: Stopwatch,
}

impl Process {
    pub fn start(mut command: Command, _: &Limits) -> io::Result<Process> {
        let stopwatch = Stopwatch::start();
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        match Pipes::of(&mut child) {
            Ok(pipes) => Ok(Process { child, pipes, stopwatch }),
            Err(error) => {
                let _ = child.kill();
                Err(error)
            }
        }
    }

    pub fn read_output(
        &mut self,
        timeout: Duration,
        on_output: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        self.pipes.read_output(timeout, on_output)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn stdout_is_open(&self) -> bool {
        self.pipes.stdout_is_open
    }

    pub fn measure(&mut self, _limit: Size, _folder: Option<&Path>) -> Usage {
        Usage::default()
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.child.kill()?;
        let status = self.child.wait()?;
        Ok((status, Usage::default()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
