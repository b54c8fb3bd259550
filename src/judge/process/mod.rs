//! Runs one program on one input, and watches it until it ends or crosses a limit.
//!
//! # One run, in order
//!
//! 1. **Start.** The program gets a process group of its own, or a job object on Windows, so that
//!    all that it starts can be ended with it. It is started and put on the list of running
//!    programs in one step, or else Ctrl-C could miss it.
//! 2. **Watch.** Its output is read as it comes, or else a full pipe would block it. Every 10 ms
//!    its time, memory, processes and files are measured, and a crossed limit ends the watch.
//! 3. **Wait for its children.** After the program ends, a child such as `tee` gets half a second
//!    to finish writing.
//! 4. **Kill.** The whole group is killed, also after a good run, because children may be left.
//! 5. **Reap.** Only now does `judge` collect the exit status. Until then the system keeps the
//!    program's id reserved, so the kill cannot hit another process that got the same id.
//! 6. **Drain.** What is still in the pipes is read. This comes after the kill, so that it ends.
//!
//! When `judge` itself ends, [`CleanUp`] kills the programs that are left, and then removes the
//! temporary folders. In the other order, a program could still write to them.

mod disk_space;
mod environment;
mod exit;
mod files;
mod input;
mod interrupt;
mod limits;
mod output;
mod sandbox;
mod scratch;
mod spool;
mod stack;
mod system;
mod tree;
mod turns;

pub use disk_space::require_disk_space;
pub use environment::{fix_environment, move_home};
pub use exit::{
    Exit, describe_exit, is_crash, is_division_by_zero, is_illegal_instruction,
    is_segmentation_fault,
};
pub use input::Input;
pub use interrupt::{CleanUp, on_interrupt, undisturbed};
pub use limits::{Limit, Limits, MAX_ENTRIES, MAX_PROCESSES, Peak, Role, Size, Usage};
pub use output::Stderr;
pub use sandbox::{Confinement, Sandbox};
pub use scratch::{
    Scratch, copy_without_scratch_names, start_without_scratch_names, unused_name,
    without_scratch_names,
};
pub use spool::Spool;
pub use stack::stack_for;
#[cfg(unix)]
pub use system::user_id;
pub use system::{SHORTFALL, room_for_programs, set_up, stack_limit, terminal_takes_colour};
pub use tree::unlock;
pub use turns::{Turns, WorkResult};

use crate::fault::Fault;
use exit::is_over_file_size;
use output::Output;
use std::env;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use system::Process;

/// A program is measured this often, so it may be stopped about this late.
const TICK: Duration = Duration::from_millis(10);
/// A child may go on writing for this long after the program has ended.
const GRACE: Duration = Duration::from_millis(500);
/// This many reads empty the largest pipe. A process that escaped the kill could write for ever.
const MAX_FINAL_READS: usize = 64;

/// What happened in one run. It holds no opinion on whether the output is right.
pub struct Execution {
    pub status: ExitStatus,
    pub usage: Usage,
    /// The limits that it ran under.
    pub limits: Limits,
    pub stdout: Spool,
    pub stderr: Stderr,
    /// It had a file on stdin, and read nothing of it.
    pub left_input_unread: bool,
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    /// The program exited with 0, within the limits.
    Success,
    /// It crashed, or exited with another code, within the limits.
    Failure(ExitStatus),
    Over(Limit),
}

impl Execution {
    /// A limit comes first, because a program that was killed for it also looks like a crash.
    pub fn termination(&self) -> Termination {
        match self.limits.crossed_by(&self.usage) {
            Some(limit) => Termination::Over(limit),
            None if self.status.success() => Termination::Success,
            None => Termination::Failure(self.status),
        }
    }
}

/// Runs a command, and then ends it with all that it has started. A fault calls it `name`.
pub fn execute(name: &Path, command: Command, limits: &Limits) -> Result<Execution, Fault> {
    execute_into(Output::default(), name, command, limits)
}

/// Does the same, but only counts the bytes on stdout and keeps none.
pub fn execute_without_stdout(
    name: &Path,
    command: Command,
    limits: &Limits,
) -> Result<Execution, Fault> {
    execute_into(Output { drops_stdout: true, ..Output::default() }, name, command, limits)
}

fn execute_into(
    output: Output,
    name: &Path,
    command: Command,
    limits: &Limits,
) -> Result<Execution, Fault> {
    let folder = if limits.role == Role::Source { command.get_current_dir() } else { None };
    let folder = folder.map(Path::to_owned);
    let is_temporary = scratch::holds(command.get_program().as_ref());
    let process = match Process::start(command, limits) {
        Ok(process) => process,
        Err(error) if is_temporary && error.kind() == ErrorKind::PermissionDenied => {
            let reason = "no program can start from the temporary folder, which may be mounted \
                          with noexec; set TMPDIR to another folder";
            return Err(Fault::new(env::temp_dir(), reason));
        }
        Err(error) => return Err(Fault::new(name, format!("cannot be started: {error}"))),
    };
    follow(process, output, folder.as_deref(), limits).map_err(|error| Fault::new(name, error))
}

fn follow(
    mut process: Process,
    mut output: Output,
    folder: Option<&Path>,
    limits: &Limits,
) -> io::Result<Execution> {
    let mut usage = watch(&mut process, &mut output, folder, limits)?;

    let (status, mut last_usage) = process.end()?;
    if let Some(folder) = folder {
        // Only now that the program is gone is it safe to open what it has locked.
        unlock(folder);
        last_usage.files.add_folder(folder);
        if is_over_file_size(status) {
            last_usage.files.add(Size(limits.file().0.saturating_add(1)));
        }
    }
    usage.include(last_usage);
    turns::notice(&usage);

    for _ in 0..MAX_FINAL_READS {
        if !process.read_output(Duration::ZERO, |stream, bytes| output.keep(stream, bytes))? {
            break;
        }
    }
    usage.output = output.stdout_size;

    // After Ctrl-C this waits for `judge` to end, so a program that it killed gets no verdict.
    undisturbed(|| ());
    let Output { stdout, stderr, .. } = output;
    Ok(Execution { status, usage, limits: *limits, stdout, stderr, left_input_unread: false })
}

/// Reads and measures until the program has finished or has crossed a limit.
fn watch(
    process: &mut Process,
    output: &mut Output,
    folder: Option<&Path>,
    limits: &Limits,
) -> io::Result<Usage> {
    let stopwatch = process.stopwatch;
    let mut usage = Usage::default();
    let mut has_ended = false;
    let mut next_measurement = TICK;
    loop {
        process.read_output(TICK, |stream, bytes| output.keep(stream, bytes))?;
        usage.output = output.stdout_size;
        if !has_ended {
            has_ended = process.has_ended()?;
            usage.wall = stopwatch.elapsed();
        }
        let now = stopwatch.elapsed();
        if now >= next_measurement {
            let mut measured = process.measure(limits.memory, folder);
            if let Some(folder) = folder {
                measured.files.add_folder(folder);
            }
            usage.include(measured);
            turns::notice(&usage);
            next_measurement = stopwatch.elapsed() + TICK;
        }
        let may_write_more = process.stdout_is_open() && now <= usage.wall + GRACE;
        if (has_ended && !may_write_more) || limits.crossed_by(&usage).is_some() {
            return Ok(usage);
        }
    }
}
