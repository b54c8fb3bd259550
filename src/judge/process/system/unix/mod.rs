//! A process that leads a group of its own, so that all that it starts can be ended with it.

mod calls;
#[cfg_attr(all(target_os = "linux", not(posix)), path = "linux/mod.rs")]
#[cfg_attr(not(all(target_os = "linux", not(posix))), path = "posix.rs")]
mod family;
mod signals;

pub use family::{file_in_memory, room_for_programs};
pub use signals::freezes;

use super::{READ_SIZE, Stream};
use crate::process::interrupt::Stopwatch;
use crate::process::turns::MANY_PROCESSES;
use crate::process::{Limits, Peak, Role, Size, Usage, stack_for, undisturbed};
use calls::{Pid, Reaped, SIGKILL};
use family::Family;
use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

pub const SHORTFALL: Option<&str> = None;

static STACK_LIMIT: OnceLock<Size> = OnceLock::new();

pub fn set_up(memory: Size) -> io::Result<()> {
    STACK_LIMIT.get_or_init(|| calls::raise_stack_limit(stack_for(memory)));
    family::set_up();
    signals::set_up()
}

/// Says how far the stack of a program may grow.
pub fn stack_limit() -> Option<Size> {
    STACK_LIMIT.get().copied()
}

pub fn user_id() -> Option<u32> {
    Some(calls::getuid())
}

pub fn terminal_takes_colour() -> bool {
    true
}

pub fn end_all() {
    for leader in mem::take(&mut *leaders()) {
        leader.group().send(SIGKILL);
        while calls::reap(leader.group()).is_ok() {}
    }
    family::end_strays(&[]);
}

/// Says whether any run has many processes and threads right now.
pub fn has_crowded_run() -> bool {
    let running = leaders().clone();
    running.iter().any(|&leader| Family::of(leader, MANY_PROCESSES).count() > MANY_PROCESSES)
}

/// Locks the list of the programs that are running. None of them has been reaped.
fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    /// The program itself. Its id is also that of its group.
    leader: Pid,
    family: Family,
    /// The orphans that ended while the program ran.
    reaped: Vec<Reaped>,
    /// `end` was called, so the leader's id may now belong to another process.
    was_ended: bool,
    /// Each pipe is dropped when it has been read to its end.
    stdout: Option<File>,
    stderr: Option<File>,
    has_wide_stdout: bool,
    /// This becomes readable when the program ends, and is then dropped.
    end_notice: Option<OwnedFd>,
    buffer: Vec<u8>,
    pub(in crate::process) stopwatch: Stopwatch,
}

impl Process {
    pub fn start(mut command: Command, limits: &Limits) -> io::Result<Process> {
        command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(limit) = limits.cpu {
            family::limit_cpu(&mut command, limit);
        }
        if limits.role != Role::Command {
            calls::limit_files(&mut command, limits.file());
        }
        if limits.role == Role::Source {
            calls::start_nicer(&mut command);
        }
        let stopwatch = Stopwatch::start();
        let child = undisturbed(|| {
            let child = command.spawn()?;
            leaders().push(Pid(child.id() as i32));
            io::Result::Ok(child)
        })?;
        let leader = Pid(child.id() as i32);
        Ok(Process {
            leader,
            family: Family::of(leader, limits.processes()),
            reaped: Vec::new(),
            was_ended: false,
            stdout: child.stdout.map(OwnedFd::from).map(File::from),
            stderr: child.stderr.map(OwnedFd::from).map(File::from),
            has_wide_stdout: false,
            end_notice: family::end_notice(leader),
            buffer: vec![0; READ_SIZE],
            stopwatch,
        })
    }

    pub fn read_output(
        &mut self,
        mut timeout: Duration,
        mut on_output: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        let watched = [
            self.stdout.as_ref().map(File::as_fd),
            self.stderr.as_ref().map(File::as_fd),
            self.end_notice.as_ref().map(OwnedFd::as_fd),
        ];
        if watched.iter().all(Option::is_none) {
            // No notice will come when the program ends, and that is likely to be soon.
            timeout /= 10;
        }
        let [has_stdout, has_stderr, has_ended] = calls::wait_readable(watched, timeout)?;
        if has_ended {
            self.end_notice = None;
        }
        let mut count = 0;
        if has_stdout {
            let bytes = read_or_close(&mut self.stdout, &mut self.buffer)?;
            on_output(Stream::Stdout, bytes)?;
            count += bytes.len();
            if count == READ_SIZE && !self.has_wide_stdout {
                self.widen_stdout();
            }
        }
        if has_stderr {
            let bytes = read_or_close(&mut self.stderr, &mut self.buffer)?;
            on_output(Stream::Stderr, bytes)?;
            count += bytes.len();
        }
        Ok(count > 0)
    }

    /// A program that fills its pipe sleeps until we read, and waking it costs more than the copy.
    fn widen_stdout(&mut self) {
        if let Some(pipe) = &self.stdout {
            family::widen_pipe(pipe);
        }
        self.has_wide_stdout = true;
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        if self.end_notice.is_some() {
            return Ok(false);
        }
        undisturbed(|| calls::has_ended(self.leader))
    }

    pub fn stdout_is_open(&self) -> bool {
        self.stdout.is_some()
    }

    pub fn measure(&mut self, limit: Size, folder: Option<&Path>) -> Usage {
        let mut usage = self.family.measure(limit, folder);
        if let Some(cpu) = &mut usage.cpu {
            *cpu += self.reaped.iter().map(|process| process.cpu).sum();
        }
        // Orphans that are not reaped keep their ids, and count in the user's own limit on
        // processes.
        for orphan in self.family.ended_orphans() {
            if let Ok(process) = calls::reap(orphan) {
                self.reaped.push(process);
            }
        }
        usage
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.was_ended = true;
        let escaped = self.kill_all();

        // The wait may be long, so it is not part of the step that holds up Ctrl-C.
        let _ = calls::wait_for_end(self.leader);
        let leader = undisturbed(|| {
            leaders().retain(|&leader| leader != self.leader);
            calls::reap(self.leader)
        })?;
        let mut reaped = mem::take(&mut self.reaped);
        let ended_earlier = reaped.len();
        reaped.push(leader);
        while let Ok(member) = calls::reap(self.leader.group()) {
            reaped.push(member);
        }
        for pid in escaped {
            if let Ok(process) = calls::reap(pid) {
                reaped.push(process);
            }
        }
        family::tidy();

        let cpu = reaped.iter().map(|process| process.cpu).sum();
        let peak = reaped.iter().map(|process| process.peak).max().unwrap_or_default();
        let peak = discount_inherited(peak);
        // Only those that we had to kill were still running.
        let was_killed = |process: &&Reaped| process.status.signal() == Some(SIGKILL);
        let processes = reaped[ended_earlier..].iter().filter(was_killed).count();
        let usage = Usage { cpu: Some(cpu), peak, processes, ..Usage::default() };
        Ok((leader.status, usage))
    }

    /// Kills the program and all that it started. Returns those that had left its group.
    fn kill_all(&mut self) -> Vec<Pid> {
        let escaped = self.family.escaped();
        undisturbed(|| {
            let mut killed = Vec::new();
            for pid in escaped {
                if pid.send(SIGKILL) {
                    killed.push(pid);
                }
            }
            self.leader.group().send(SIGKILL);
            // The leader is named on its own too, in case it has moved to another group.
            self.leader.send(SIGKILL);
            killed
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.was_ended {
            let _ = self.end();
        }
    }
}

/// Reads once from a pipe, and drops the pipe if it has ended.
fn read_or_close<'a>(pipe: &mut Option<File>, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let Some(file) = pipe else { return Ok(&[]) };
    let count = file.read(buffer)?;
    if count == 0 {
        *pipe = None;
    }
    Ok(&buffer[..count])
}

/// A new process may start with the peak of its parent, so the figure that the system reports at
/// the end is the program's own only if it is above that of `judge`.
fn discount_inherited(reported: Size) -> Peak {
    /// The kernel's counts of resident pages are approximate.
    const SLACK: u64 = 512 * 1024;
    // A peak only grows, so most runs need no new look at ours.
    static OURS: AtomicU64 = AtomicU64::new(0);
    let is_above_ours = || reported.0 > OURS.load(Relaxed) + SLACK;
    if is_above_ours() {
        OURS.fetch_max(family::own_peak().0, Relaxed);
    }
    let seen = if is_above_ours() { Some(reported) } else { None };
    Peak { seen, bound: Some(reported) }
}
