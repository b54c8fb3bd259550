//! One program on one input, watched until it ends or crosses a limit.

pub mod limits;
mod spool;
pub mod system;

use crate::process::limits::{Limits, Size};
use crate::process::spool::Spool;
use crate::process::system::{Peak, Process, Stream};
use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// How often memory is looked at, and so about how late a program may be stopped.
const TICK: Duration = Duration::from_millis(10);
const STDERR_KEPT: usize = 1000;
/// More reads than it takes to empty the largest pipe. A process that has left the group could
/// write for ever.
const MAX_FINAL_READS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

pub struct Execution {
    pub status: ExitStatus,
    pub crossed: Option<Limit>,
    pub time: Duration,
    pub peak: Peak,
    pub output: Output,
}

pub struct Output {
    pub stdout: Spool,
    stdout_size: Size,
    pub end_of_stderr: Vec<u8>,
}

/// Follows a process that was `started` just now, and ends it with all that it has started.
pub fn watch(mut process: Process, started: Instant, limits: &Limits) -> io::Result<Execution> {
    let mut output = Output {
        stdout: Spool::Memory(Vec::new()),
        stdout_size: Size(0),
        end_of_stderr: Vec::new(),
    };
    let mut seen = Size(0);
    let mut next_look = TICK;
    let time = loop {
        process.listen(TICK, |stream, bytes| output.keep(stream, bytes))?;
        let time = started.elapsed();
        if time >= next_look {
            seen = seen.max(process.memory(limits.memory));
            next_look = started.elapsed() + TICK;
        }
        let is_over =
            time > limits.time || seen > limits.memory || output.stdout_size > limits.output;
        if is_over || process.has_ended()? {
            break time;
        }
    };
    let (status, peak) = process.end()?;
    for _ in 0..MAX_FINAL_READS {
        if !process.listen(Duration::ZERO, |stream, bytes| output.keep(stream, bytes))? {
            break;
        }
    }
    let peak = match peak {
        Peak::Known(size) => Peak::Known(size.max(seen)),
        _ if seen > Size(0) => Peak::Known(seen),
        unknown => unknown,
    };
    let crossed = if matches!(peak, Peak::Known(size) if size > limits.memory) {
        Some(Limit::Memory)
    } else if output.stdout_size > limits.output {
        Some(Limit::Output)
    } else {
        (time > limits.time).then_some(Limit::Time)
    };
    Ok(Execution { status, crossed, time, peak, output })
}

impl Output {
    fn keep(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Stdout => {
                self.stdout_size.0 += bytes.len() as u64;
                self.stdout.append(bytes)?;
            }
            Stream::Stderr => {
                self.end_of_stderr.extend_from_slice(bytes);
                self.end_of_stderr.drain(..self.end_of_stderr.len().saturating_sub(STDERR_KEPT));
            }
        }
        Ok(())
    }
}
