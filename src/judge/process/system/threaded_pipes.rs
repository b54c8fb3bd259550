//! A child's stdout and stderr where a read cannot be polled: each pipe has a thread.

use crate::process::system::{READ_SIZE, Stream};
use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// How long the last output may take to come through, once the program has been ended.
const LAST_WAIT: Duration = Duration::from_millis(200);

/// An empty one is the end of its stream.
type Chunk = io::Result<(Stream, Vec<u8>)>;

pub struct Pipes {
    chunks: Receiver<Chunk>,
    pub stdout_is_open: bool,
}

impl Pipes {
    pub fn of(child: &mut Child) -> io::Result<Pipes> {
        let (sender, chunks) = mpsc::sync_channel(1);
        forward(child.stdout.take(), Stream::Stdout, sender.clone())?;
        forward(child.stderr.take(), Stream::Stderr, sender)?;
        Ok(Pipes { chunks, stdout_is_open: true })
    }

    /// No `patience` asks for what is left, which a thread may still be holding.
    pub fn listen(
        &mut self,
        patience: Duration,
        mut hear: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        match self.chunks.recv_timeout(if patience.is_zero() { LAST_WAIT } else { patience }) {
            Ok(chunk) => {
                let (stream, bytes) = chunk?;
                self.stdout_is_open &= !(stream == Stream::Stdout && bytes.is_empty());
                hear(stream, &bytes)?;
                return Ok(true);
            }
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes are closed, so the end is most likely near.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience / 10),
        }
        Ok(false)
    }
}

/// The thread is never joined: a child of the program may hold the pipe open.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let mut buffer = vec![0; READ_SIZE];
    let read_all = move || loop {
        let read = pipe.read(&mut buffer);
        let is_last = !matches!(read, Ok(1..));
        if sender.send(read.map(|count| (stream, buffer[..count].to_vec()))).is_err() || is_last {
            return;
        }
    };
    thread::Builder::new().spawn(read_all).map(drop)
}
