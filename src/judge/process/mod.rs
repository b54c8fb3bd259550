//! One program on one input, watched until it ends or crosses a limit.

mod interrupt;
mod limits;
mod output;
mod scratch;
mod spool;
mod system;

pub use limits::{Limit, Limits, Size};
pub use output::Stderr;
pub use scratch::Scratch;
pub use spool::Spool;
pub use system::{SHORTFALL, set_up, stack_limit, terminal_takes_colour};

use crate::fault::Fault;
use interrupt::undisturbed;
use output::Output;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use system::Process;

/// How often a program is measured, and so about how late it may be stopped.
const TICK: Duration = Duration::from_millis(10);
/// How long a child, such as `tee`, may go on writing after the program has ended.
const GRACE: Duration = Duration::from_millis(500);
/// More reads than it takes to empty the largest pipe. A process that has escaped could write
/// for ever.
const MAX_FINAL_READS: usize = 64;

pub struct Execution {
    pub status: ExitStatus,
    pub crossed: Option<Limit>,
    pub usage: Usage,
    pub stdout: Spool,
    pub stderr: Stderr,
    /// `judge` itself was stopped for a while, so a wall-clock time proves nothing.
    pub was_frozen: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: Duration,
    /// `None` where the system does not tell.
    pub cpu: Option<Duration>,
    pub peak: Peak,
}

/// The most resident memory that a program had.
#[derive(Clone, Copy, Default)]
pub struct Peak {
    /// The most that was measured.
    pub seen: Option<Size>,
    /// It may have been as high as this, where a measurement is not the program's alone.
    pub bound: Option<Size>,
}

/// Runs a command, and then ends it with all that it has started. A fault calls it `name`.
pub fn execute(name: &Path, command: Command, limits: &Limits) -> Result<Execution, Fault> {
    let freezes = system::freezes();
    let process = Process::start(command, limits)
        .map_err(|error| Fault::new(name, format!("cannot be started: {error}")))?;
    let execution = watch(process, limits).map_err(|error| Fault::new(name, error))?;
    Ok(Execution { was_frozen: system::freezes() != freezes, ..execution })
}

/// Ends every process that is left, and removes every scratch folder.
pub fn clean_up() {
    interrupt::clean_up(system::end_all);
}

fn watch(mut process: Process, limits: &Limits) -> io::Result<Execution> {
    let stopwatch = process.stopwatch;
    let (mut output, mut usage) = (Output::default(), Usage::default());
    let (mut has_ended, mut next_look) = (false, TICK);
    loop {
        process.listen(TICK, |stream, bytes| output.keep(stream, bytes))?;
        let was_running = !has_ended;
        has_ended = process.has_ended()?;
        let now = stopwatch.elapsed();
        if was_running {
            usage.wall = now;
        }
        if now >= next_look {
            usage.include(process.look(limits.memory));
            next_look = stopwatch.elapsed() + TICK;
        }
        let is_finished = has_ended && (!process.may_write_more() || now > usage.wall + GRACE);
        if is_finished || limits.crossed_by(&usage, output.stdout_size).is_some() {
            break;
        }
    }
    let (status, total) = process.end()?;
    usage.include(total);
    for _ in 0..MAX_FINAL_READS {
        if !process.listen(Duration::ZERO, |stream, bytes| output.keep(stream, bytes))? {
            break;
        }
    }
    // After Ctrl-C this waits for `judge` to end, so a program that it killed gets no verdict.
    undisturbed(|| ());
    let crossed = limits.crossed_by(&usage, output.stdout_size);
    let Output { stdout, stderr, .. } = output;
    Ok(Execution { status, crossed, usage, stdout, stderr, was_frozen: false })
}

impl Usage {
    /// Takes in another measurement of the same program.
    fn include(&mut self, other: Usage) {
        self.cpu = self.cpu.max(other.cpu);
        self.peak.seen = self.peak.seen.max(other.peak.seen);
        self.peak.bound = self.peak.bound.max(other.peak.bound);
    }
}
