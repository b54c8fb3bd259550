//! What a program writes, kept in bounded memory.

use super::system::Stream;
use super::{Size, Spool};
use std::io;

const START_KEPT: usize = 4 * 1024;
/// Enough for the longest stack trace that Java prints, which has its reason at the top.
const END_KEPT: usize = 128 * 1024;

#[derive(Default)]
pub(super) struct Output {
    pub stdout: Spool,
    pub stdout_size: Size,
    pub stderr: Stderr,
}

/// A compiler says most at the start, and a crash at the end. The two may overlap.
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
                let cannot_keep =
                    |error| io::Error::other(format!("cannot keep its output: {error}"));
                self.stdout.append(bytes).map_err(cannot_keep)?;
            }
            Stream::Stderr => {
                let Stderr { start, end } = &mut self.stderr;
                start.extend(bytes.iter().take(START_KEPT - start.len()));
                end.extend_from_slice(bytes);
                if end.len() > 2 * END_KEPT {
                    end.drain(..end.len() - END_KEPT);
                }
            }
        }
        Ok(())
    }
}
