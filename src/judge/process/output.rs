//! What a program writes, kept in bounded memory.

use super::system::Stream;
use super::{Size, Spool};
use std::io::{self, Write};

/// This much is kept of the start of stderr.
const START_KEPT: usize = 4 * 1024;
/// This much is kept of its end. It holds Java's longest stack trace, whose reason is at the top.
const END_KEPT: usize = 128 * 1024;

#[derive(Default)]
pub(super) struct Output {
    pub stdout: Spool,
    pub stdout_size: Size,
    pub drops_stdout: bool,
    pub stderr: Stderr,
}

/// The two ends of stderr, which may overlap. A compiler says most at the start, and a crash at
/// the end.
#[derive(Default)]
pub struct Stderr {
    pub start: Vec<u8>,
    pub end: Vec<u8>,
}

impl Output {
    pub fn keep(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Stdout => {
                self.stdout_size.0 += bytes.len() as u64;
                if self.drops_stdout {
                    return Ok(());
                }
                let kept = self.stdout.write_all(bytes);
                kept.map_err(|error| io::Error::other(format!("cannot keep its output: {error}")))
            }
            Stream::Stderr => {
                self.stderr.keep(bytes);
                Ok(())
            }
        }
    }
}

impl Stderr {
    fn keep(&mut self, bytes: &[u8]) {
        let free = START_KEPT - self.start.len();
        self.start.extend(bytes.iter().take(free));
        self.end.extend_from_slice(bytes);
        if self.end.len() > 2 * END_KEPT {
            self.end.drain(..self.end.len() - END_KEPT);
        }
    }
}
