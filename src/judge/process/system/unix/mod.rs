//! A process that leads a group of its own, so that all that it starts can be ended with it.

mod calls;
#[cfg_attr(all(target_os = "linux", not(posix)), path = "linux.rs")]
#[cfg_attr(not(all(target_os = "linux", not(posix))), path = "posix.rs")]
mod family;
mod signals;

pub use signals::freezes;

use super::{READ_SIZE, Stream};
use crate::process::interrupt::Stopwatch;
use crate::process::{Limits, Peak, Size, Usage, undisturbed};
use calls::{Pid, Reaped, SIGKILL};
use family::Family;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{iter, mem};

pub const SHORTFALL: Option<&str> = None;

/// glibc gives each new thread a stack of the limit's size, unless there is no limit. Above
/// this, a small machine may refuse that much.
const LARGEST_STACK_LIMIT: Size = Size(2 << 30);

static STACK_LIMIT: OnceLock<Size> = OnceLock::new();

pub fn set_up(limits: &Limits) -> io::Result<()> {
    let wanted = if limits.memory > LARGEST_STACK_LIMIT { Size(u64::MAX) } else { limits.memory };
    STACK_LIMIT.get_or_init(|| calls::raise_stack_limit(wanted));
    family::set_up();
    signals::set_up()
}

/// How far the stack of a program may grow.
pub fn stack_limit() -> Option<Size> {
    STACK_LIMIT.get().copied()
}

pub fn terminal_takes_colour() -> bool {
    true
}

pub fn end_all() {
    for leader in mem::take(&mut *leaders()) {
        end_group(leader);
    }
    family::end_strays(&[]);
}

/// The programs that are running.
fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills a group, and waits for those in it that are children of `judge`.
fn end_group(leader: Pid) -> Vec<Reaped> {
    if !leader.group().send(SIGKILL) {
        return Vec::new();
    }
    iter::from_fn(|| calls::reap(leader.group()).ok()).collect()
}

pub struct Process {
    leader: Pid,
    /// Once this is known, the leader's number names only its group.
    reaped: Option<Reaped>,
    /// Gone once all of them have been ended.
    family: Option<Family>,
    /// Each is gone once it has been read to its end.
    pipes: [Option<File>; 2],
    /// Readable when the process ends, and then gone.
    end_notice: Option<OwnedFd>,
    buffer: Vec<u8>,
    pub(in crate::process) stopwatch: Stopwatch,
}

impl Process {
    pub fn start(mut command: Command, limits: &Limits) -> io::Result<Process> {
        command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
        family::prepare(&mut command, limits);
        let stopwatch = Stopwatch::start();
        let child = undisturbed(|| {
            command.spawn().inspect(|child| leaders().push(Pid(child.id() as i32)))
        })?;
        let leader = Pid(child.id() as i32);
        let pipes = [child.stdout.map(OwnedFd::from), child.stderr.map(OwnedFd::from)];
        Ok(Process {
            leader,
            reaped: None,
            family: Some(Family::of(leader)),
            pipes: pipes.map(|pipe| pipe.map(File::from)),
            end_notice: family::end_notice(leader),
            buffer: vec![0; READ_SIZE],
            stopwatch,
        })
    }

    pub fn listen(
        &mut self,
        mut patience: Duration,
        mut hear: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        let [stdout, stderr] = self.pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_fd));
        let end_notice = self.end_notice.as_ref().map(OwnedFd::as_fd);
        if stdout.or(stderr).or(end_notice).is_none() {
            // Nothing will announce the end, which is most likely near.
            patience /= 10;
        }
        let readable = calls::wait_readable([stdout, stderr, end_notice], patience)?;
        self.end_notice.take_if(|_| readable[2]);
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
        if self.reaped.is_none() && self.end_notice.is_none() {
            self.reaped = undisturbed(|| calls::reap_if_ended(self.leader))?;
        }
        Ok(self.reaped.is_some())
    }

    pub fn may_write_more(&self) -> bool {
        self.pipes[0].is_some()
    }

    pub fn look(&mut self, limit: Size) -> Usage {
        self.family.as_mut().map_or_else(Usage::default, |family| family.look(limit))
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let escaped = self.family.take().map(Family::escaped).unwrap_or_default();
        let killed: Vec<_> = escaped.into_iter().filter(|pid| pid.send(SIGKILL)).collect();
        let leader = self.reaped.map_or_else(
            || {
                self.leader.group().send(SIGKILL);
                // It is named on its own too, in case it has moved to another group.
                self.leader.send(SIGKILL);
                calls::reap(self.leader)
            },
            Ok,
        );
        let mut all = end_group(self.leader);
        all.extend(killed.into_iter().filter_map(|pid| calls::reap(pid).ok()));
        undisturbed(|| leaders().retain(|&leader| leader != self.leader));
        family::tidy();

        let leader = leader?;
        all.push(leader);
        let cpu = Some(all.iter().map(|process| process.cpu).sum());
        let reported = all.iter().map(|process| process.peak).max().unwrap_or_default();
        Ok((leader.status, Usage { cpu, peak: discount_inherited(reported), ..Usage::default() }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.family.is_some() {
            let _ = self.end();
        }
    }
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
    let seen = Some(reported).filter(|_| is_above_ours());
    Peak { seen, bound: Some(reported) }
}
