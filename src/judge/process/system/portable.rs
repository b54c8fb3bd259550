//! A process through the standard library alone.

use super::{Peak, READ_SIZE, Stream};
use crate::process::limits::Size;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

pub const SHORTFALL: Option<&str> = Some(
    "on this platform the memory limit is not enforced, and the time and output limits stop \
     only the program itself, not the processes that it starts",
);

/// How long the last output may take to come through, once the program has ended.
const GRACE: Duration = Duration::from_millis(200);

type Chunk = io::Result<(Stream, Vec<u8>)>;

pub struct Process {
    child: Child,
    chunks: Receiver<Chunk>,
    ended: bool,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Process> {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, chunks) = mpsc::sync_channel(1);
        let mut process = Process { child, chunks, ended: false };
        forward(process.child.stdout.take(), Stream::Stdout, sender.clone())?;
        forward(process.child.stderr.take(), Stream::Stderr, sender)?;
        Ok(process)
    }

    pub fn listen(
        &mut self,
        patience: Duration,
        mut hear: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        match self.chunks.recv_timeout(if self.ended { GRACE } else { patience }) {
            Ok(chunk) => {
                let (stream, bytes) = chunk?;
                hear(stream, &bytes)?;
                return Ok(true);
            }
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes are closed, so the end is most likely near.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience / 10),
        }
        Ok(false)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn memory(&self, _limit: Size) -> Size {
        Size(0)
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Peak)> {
        self.ended = true;
        self.child.kill()?;
        Ok((self.child.wait()?, Peak::Unknown))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// A read blocks, so each pipe has a thread. It is never joined: a child may hold the pipe open.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let mut buffer = vec![0; READ_SIZE];
    let read_all = move || loop {
        let chunk = match pipe.read(&mut buffer) {
            Ok(0) => return,
            read => read.map(|count| (stream, buffer[..count].to_vec())),
        };
        if sender.send(chunk).is_err() {
            return;
        }
    };
    thread::Builder::new().spawn(read_all).map(drop)
}
