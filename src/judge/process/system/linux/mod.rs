//! A process that leads a group of its own, so that all that it starts can be ended with it.

mod calls;
mod interrupt;
mod memory;

use super::{Peak, READ_SIZE, Stream};
use crate::process::limits::Size;
use calls::Pid;
use interrupt::Postponement;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub const SHORTFALL: Option<&str> = None;

pub struct Process {
    /// Gone once the process is reaped, because the number may then be given to another.
    pid: Option<Pid>,
    /// Each is gone once it has been read to its end.
    pipes: [Option<File>; 2],
    /// Readable when the process ends. Linux before 5.3 has none.
    end_notice: Option<OwnedFd>,
    buffer: Vec<u8>,
    /// Dropped after the group is ended.
    _postponement: Postponement,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Process> {
        let postponement = Postponement::begin();
        let child =
            command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pid = Pid::of(&child);
        let pipes = [child.stdout.map(OwnedFd::from), child.stderr.map(OwnedFd::from)];
        Ok(Process {
            pid: Some(pid),
            pipes: pipes.map(|pipe| pipe.map(File::from)),
            end_notice: calls::end_notice(pid),
            buffer: vec![0; READ_SIZE],
            _postponement: postponement,
        })
    }

    pub fn listen(
        &mut self,
        mut patience: Duration,
        mut hear: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        if interrupt::is_pending() {
            return Err(ErrorKind::Interrupted.into());
        }
        let [stdout, stderr] = self.pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_fd));
        let end_notice = self.end_notice.as_ref().map(OwnedFd::as_fd);
        if stdout.or(stderr).or(end_notice).is_none() {
            // Nothing will announce the end, which is most likely near.
            patience /= 10;
        }
        let readable = calls::wait_readable([stdout, stderr, end_notice], patience)?;
        let mut heard = false;
        for (index, stream) in [Stream::Stdout, Stream::Stderr].into_iter().enumerate() {
            if let Some(pipe) = self.pipes[index].as_mut().filter(|_| readable[index]) {
                match pipe.read(&mut self.buffer)? {
                    0 => self.pipes[index] = None,
                    count => {
                        hear(stream, &self.buffer[..count])?;
                        heard = true;
                    }
                }
            }
        }
        Ok(heard)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        self.pid.map_or(Ok(true), calls::has_ended)
    }

    pub fn memory(&self, limit: Size) -> Size {
        self.pid.map_or(Size(0), |leader| memory::of_group(leader, limit))
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Peak)> {
        let pid = self.pid.take().ok_or(ErrorKind::NotFound)?;
        calls::kill_with_group(pid);
        let (status, reported) = calls::reap(pid)?;
        Ok((status, memory::discount_inherited(reported)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
