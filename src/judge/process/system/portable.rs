//! A process through the standard library alone.

#[path = "threaded_pipes.rs"]
mod threaded_pipes;

use super::Stream;
use crate::process::interrupt::Stopwatch;
use crate::process::{Limits, Size, Usage};
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use threaded_pipes::Pipes;

pub const SHORTFALL: Option<&str> = Some(
    "on this platform the memory limit is not enforced, and the time and output limits stop \
     only the program itself, not the processes that it starts",
);

pub fn set_up(_: &Limits) -> io::Result<()> {
    Ok(())
}

pub fn end_all() {}

pub fn freezes() -> u64 {
    0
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
        let pipes = Pipes::of(&mut child).inspect_err(|_| drop(child.kill()))?;
        Ok(Process { child, pipes, stopwatch })
    }

    pub fn listen(
        &mut self,
        patience: Duration,
        hear: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        self.pipes.listen(patience, hear)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn may_write_more(&self) -> bool {
        self.pipes.stdout_is_open
    }

    pub fn look(&mut self, _limit: Size) -> Usage {
        Usage::default()
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.child.kill()?;
        Ok((self.child.wait()?, Usage::default()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
