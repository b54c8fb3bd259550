//! What a program starts, followed through `/proc`, inside its group or not.
//!
//! `judge` adopts every descendant that loses its parent, so none can get away.

#[path = "proc_files.rs"]
mod proc_files;

pub use super::calls::linux::{end_notice, file_in_memory, widen_pipe};

use super::calls::{self, Pid, SIGKILL};
use super::leaders;
use crate::process::files::Contents;
use crate::process::turns::MANY_PROCESSES;
use crate::process::{Peak, Size, Usage, interrupt};
use proc_files::{Stat, children_of, orphans};
use std::collections::HashMap;
use std::path::Path;
use std::process::{self, Command};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// These are the children that `judge` was started with, such as the `tee` of `> >(tee log)`.
static NOT_OURS: OnceLock<Vec<Pid>> = OnceLock::new();

pub fn set_up() {
    NOT_OURS.get_or_init(|| children_of(judge()));
    calls::linux::adopt_orphans();
}

/// The watch keeps this limit.
pub fn limit_cpu(_: &mut Command, _: Duration) {}

pub fn own_peak() -> Size {
    proc_files::own_peak().unwrap_or_else(calls::own_peak)
}

/// Lists every process that any program has started.
pub fn all() -> Vec<Pid> {
    with_descendants(our_children(), |_| true).iter().map(|process| process.pid).collect()
}

/// Ends the processes that finished programs left behind. Looking for them takes time, so this
/// does nothing if it was done a moment ago.
pub fn tidy() {
    const INTERVAL: Duration = Duration::from_millis(50);
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let Ok(mut last) = LAST.try_lock() else { return };
    if last.is_none_or(|last| last.elapsed() > INTERVAL) {
        // No program may start meanwhile, or it would be taken for a stray.
        let _others_wait = interrupt::hold_other_threads();
        end_strays(&leaders());
        *last = Some(Instant::now());
    }
}

/// Ends each adopted process that is older than all `running` programs, and so is not theirs.
pub fn end_strays(running: &[Pid]) {
    let start_of = |&leader| Stat::of(leader).map_or(0, |leader| leader.start);
    let oldest_start = running.iter().map(start_of).min().unwrap_or(u64::MAX);
    // The children of a stray are adopted when it dies, so the search repeats until it finds none.
    let mut has_reaped = true;
    while has_reaped {
        has_reaped = false;
        for child in our_children() {
            let is_stray = child.start < oldest_start;
            if is_stray && child.pid.send(SIGKILL) {
                has_reaped |= calls::reap(child.pid).is_ok();
            }
        }
    }
}

fn judge() -> Pid {
    Pid(process::id() as i32)
}

fn our_children() -> Vec<Stat> {
    let is_ours = |pid: &Pid| NOT_OURS.get().is_some_and(|others| !others.contains(pid));
    children_of(judge()).into_iter().filter(is_ours).filter_map(Stat::of).collect()
}

/// Adds the descendants of these processes, parents first, for as long as `goes_on` says so of their
/// number.
fn with_descendants(mut processes: Vec<Stat>, mut goes_on: impl FnMut(usize) -> bool) -> Vec<Stat> {
    let mut next = 0;
    while next < processes.len() && goes_on(processes.len()) {
        let children = children_of(processes[next].pid);
        processes.extend(children.into_iter().filter_map(Stat::of));
        next += 1;
    }
    processes
}

/// A program, and all that it has started.
pub struct Family {
    leader: Pid,
    /// It may have this many processes and threads.
    most: usize,
    /// The processes, as they were at the last measurement.
    members: Vec<Stat>,
}

impl Family {
    pub fn of(leader: Pid, most: usize) -> Family {
        Family { leader, most, members: Vec::new() }
    }

    fn refresh(&mut self) {
        let mut roots = Vec::from_iter(Stat::of(self.leader));
        for orphan in orphans(judge()).into_iter().filter_map(Stat::of) {
            let is_ours = orphan.group == self.leader || self.had_member(&orphan);
            if is_ours && orphan.pid != self.leader {
                roots.push(orphan);
            }
        }
        // A crowd could starve this thread, and grow faster than it can be listed.
        let mut was_lowered = false;
        self.members = with_descendants(roots, |count| {
            if count > MANY_PROCESSES && !was_lowered {
                calls::linux::lower_priority(self.leader);
                was_lowered = true;
            }
            count <= self.most
        });
    }

    /// Counts the processes and their threads.
    pub fn count(&mut self) -> usize {
        self.refresh();
        self.members.iter().map(|member| member.threads).sum()
    }

    /// A file that is removed while it is open, as that of `tmpfile` is, still takes its space.
    fn removed_files(&self, folder: &Path) -> Contents {
        let mut by_inode = HashMap::new();
        for member in &self.members {
            by_inode.extend(proc_files::removed_files(member.pid, folder));
        }
        let mut files = Contents::default();
        for size in by_inode.into_values() {
            files.add(size);
        }
        files
    }

    /// An id may be used again, so the time of the start must agree too.
    fn had_member(&self, process: &Stat) -> bool {
        self.members.iter().any(|member| member.pid == process.pid && member.start == process.start)
    }

    pub fn measure(&mut self, limit: Size, folder: Option<&Path>) -> Usage {
        let processes = self.count();
        if processes > self.most {
            // Nothing may hold up the kill now, so those outside the group are left to `tidy`.
            self.members.clear();
            return Usage { processes, ..Usage::default() };
        }
        // Until its program is loaded, a new process shows the memory of `judge` as its own.
        if self.members.first().is_some_and(|first| first.pid == self.leader && first.is_copy) {
            return Usage::default();
        }
        let cpu = self.members.iter().map(|member| member.cpu).sum();
        let files = folder.map(|folder| self.removed_files(folder)).unwrap_or_default();
        Usage { cpu: Some(cpu), peak: self.memory(limit), processes, files, ..Usage::default() }
    }

    /// Finds the highest peak of one process. Where the peaks add up to more than `limit`, what the
    /// processes hold together counts too.
    fn memory(&self, limit: Size) -> Peak {
        let pids = self.members.iter().map(|member| member.pid);
        let peaks: Vec<Size> = pids.filter_map(proc_files::peak).collect();
        let highest = peaks.iter().copied().max();
        let sum = Size(peaks.iter().map(|size| size.0).sum());
        if highest > Some(limit) || sum <= limit {
            Peak { seen: highest, bound: None }
        } else if proc_files::share(judge()).is_none() {
            Peak { seen: highest, bound: Some(sum) }
        } else {
            Peak { seen: highest.max(Some(self.held_together(limit))), bound: None }
        }
    }

    /// Adds up the memory of all members, and counts a shared page once. Shares move as processes
    /// come and go, so a total above `limit` is believed only if it lasts through three readings.
    fn held_together(&self, limit: Size) -> Size {
        let mut lowest_shares = vec![u64::MAX; self.members.len()];
        for _ in 0..3 {
            for (member, lowest) in self.members.iter().zip(&mut lowest_shares) {
                *lowest = own_share(member.pid).0.min(*lowest);
            }
            if lowest_shares.iter().sum::<u64>() <= limit.0 {
                // One reading may be too high, so it is no figure to show.
                return Size(0);
            }
        }
        Size(lowest_shares.iter().sum())
    }

    /// Lists the members that a signal to the group would miss, parents first. A program that
    /// ended before its first measurement leaves them to `tidy`.
    pub fn escaped(&mut self) -> Vec<Pid> {
        if !self.members.is_empty() {
            self.refresh();
        }
        let is_outside = |member: &&Stat| member.group != self.leader && member.pid != self.leader;
        self.members.iter().filter(is_outside).map(|member| member.pid).collect()
    }
}

fn own_share(pid: Pid) -> Size {
    if borrows_memory(pid) { Size(0) } else { proc_files::share(pid).unwrap_or_default() }
}

/// `system()` starts its child inside the parent's own memory, so both report all of it.
fn borrows_memory(pid: Pid) -> bool {
    let Some(child) = Stat::of(pid) else { return false };
    child.is_copy && Stat::of(child.parent).is_some_and(|parent| parent.has_same_memory_as(&child))
}
