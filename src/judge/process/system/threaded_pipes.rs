//! A child's stdout and stderr where a read cannot be polled: each pipe has a thread.

use crate::process::system::{READ_SIZE, Stream};
use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// The last output may take this long to come through, once the program has been ended.
const LAST_WAIT: Duration = Duration::from_millis(200);

/// What one read gave. No bytes mean the end of the stream.
struct Chunk {
    stream: Stream,
    bytes: io::Result<Vec<u8>>,
}

pub struct Pipes {
    chunks: Receiver<Chunk>,
    pub stdout_is_open: bool,
}

impl Pipes {
    pub fn of(child: &mut Child) -> io::Result<Pipes> {
        let (sender, chunks) = mpsc::sync_channel(1);
        // The threads are never joined, because a child of the program may hold a pipe open.
        if let Some(pipe) = child.stdout.take() {
            let sender = sender.clone();
            thread::Builder::new().spawn(move || forward(pipe, Stream::Stdout, sender))?;
        }
        if let Some(pipe) = child.stderr.take() {
            thread::Builder::new().spawn(move || forward(pipe, Stream::Stderr, sender))?;
        }
        Ok(Pipes { chunks, stdout_is_open: true })
    }

    /// A `timeout` of zero asks for what is left, which a thread may still be holding.
    pub fn read_output(
        &mut self,
        timeout: Duration,
        mut on_output: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        let wait = if timeout.is_zero() { LAST_WAIT } else { timeout };
        match self.chunks.recv_timeout(wait) {
            Ok(Chunk { stream, bytes }) => {
                let bytes = bytes?;
                if stream == Stream::Stdout && bytes.is_empty() {
                    self.stdout_is_open = false;
                }
                on_output(stream, &bytes)?;
                Ok(true)
            }
            Err(RecvTimeoutError::Timeout) => Ok(false),
            Err(RecvTimeoutError::Disconnected) => {
                // Both pipes are closed, so the end is most likely near.
                thread::sleep(timeout / 10);
                Ok(false)
            }
        }
    }
}

/// Sends all that comes through a pipe, until it ends or nobody receives it.
fn forward(mut pipe: impl Read, stream: Stream, sender: SyncSender<Chunk>) {
    let mut buffer = vec![0; READ_SIZE];
    loop {
        let count = pipe.read(&mut buffer);
        let is_last = matches!(count, Ok(0) | Err(_));
        let bytes = count.map(|count| buffer[..count].to_vec());
        let sent = sender.send(Chunk { stream, bytes });
        if is_last || sent.is_err() {
            return;
        }
    }
}
