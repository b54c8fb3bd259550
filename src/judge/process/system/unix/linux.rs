//! What a program starts, followed through `/proc`, inside its group or not.
//!
//! `judge` adopts every descendant that loses its parent, so none can get away.

#[path = "proc_files.rs"]
mod proc_files;

pub use super::calls::linux::end_notice;

use super::calls::{self, Pid, SIGKILL};
use super::leaders;
use crate::process::{Limits, Peak, Size, Usage, interrupt};
use proc_files::{Stat, children_of, orphans};
use std::process::{self, Command};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// Children that `judge` was started with, such as the `tee` of `judge run > >(tee log)`.
static NOT_OURS: OnceLock<Vec<Pid>> = OnceLock::new();

pub fn set_up() {
    NOT_OURS.get_or_init(|| children_of(judge()));
    calls::linux::adopt_orphans();
}

pub fn prepare(_: &mut Command, _: &Limits) {}

pub fn own_peak() -> Size {
    proc_files::own_peak().unwrap_or_else(calls::own_peak)
}

/// Every process that any program has started.
pub fn all() -> Vec<Pid> {
    with_descendants(our_children()).iter().map(|process| process.pid).collect()
}

/// Ends the strays of programs that are over. Looking for them takes time, so it is rationed.
pub fn tidy() {
    const INTERVAL: Duration = Duration::from_millis(50);
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let Ok(mut last) = LAST.try_lock() else { return };
    if last.is_none_or(|last| last.elapsed() > INTERVAL) {
        // No program may start meanwhile, or it would be taken for a stray.
        let _alone = interrupt::alone();
        end_strays(&leaders());
        *last = Some(Instant::now());
    }
}

/// Ends each adopted process that is older than all `running` programs, and so is not theirs.
pub fn end_strays(running: &[Pid]) {
    let start = |&leader| Stat::of(leader).map_or(0, |leader| leader.start);
    let oldest = running.iter().map(start).min().unwrap_or(u64::MAX);
    loop {
        let mut strays = our_children();
        strays.retain(|stray| stray.start < oldest && stray.pid.send(SIGKILL));
        // Their own children are adopted as they die.
        if strays.iter().filter_map(|stray| calls::reap(stray.pid).ok()).count() == 0 {
            return;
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

/// Parents come before their children.
fn with_descendants(mut processes: Vec<Stat>) -> Vec<Stat> {
    let mut next = 0;
    while let Some(parent) = processes.get(next) {
        processes.extend(children_of(parent.pid).into_iter().filter_map(Stat::of));
        next += 1;
    }
    processes
}

/// A program, and all that it has started.
pub struct Family {
    leader: Pid,
    /// As they were at the last look.
    members: Vec<Stat>,
}

impl Family {
    pub fn of(leader: Pid) -> Family {
        Family { leader, members: Vec::new() }
    }

    fn refresh(&mut self) {
        let was_member =
            |it: &Stat| self.members.iter().any(|old| (old.pid, old.start) == (it.pid, it.start));
        let adopted = orphans(judge()).into_iter().filter(|&pid| pid != self.leader);
        let adopted =
            adopted.filter_map(Stat::of).filter(|it| it.group == self.leader || was_member(it));
        let leader = Stat::of(self.leader).filter(|leader| leader.parent == judge());
        self.members = with_descendants(leader.into_iter().chain(adopted).collect());
    }

    pub fn look(&mut self, limit: Size) -> Usage {
        self.refresh();
        // Until its program is loaded, a new process shows the memory of `judge` as its own.
        if self.members.first().is_some_and(|first| first.pid == self.leader && first.is_copy) {
            return Usage::default();
        }
        let cpu = Some(self.members.iter().map(|member| member.cpu).sum());
        Usage { cpu, peak: self.memory(limit), ..Usage::default() }
    }

    /// The highest peak of one process. Where their peaks add up to more than `limit`, what they
    /// hold together counts too.
    fn memory(&self, limit: Size) -> Peak {
        let peaks: Vec<_> = self.members.iter().filter_map(|it| proc_files::peak(it.pid)).collect();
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

    /// Counts a shared page once. Shares move as processes come and go, so a total above `limit`
    /// is believed only as far as each part of it lasts through three readings.
    fn held_together(&self, limit: Size) -> Size {
        let mut shares = vec![u64::MAX; self.members.len()];
        for _ in 0..3 {
            for (member, share) in self.members.iter().zip(&mut shares) {
                let is_separate = !borrows_memory(member.pid);
                let now = is_separate.then(|| proc_files::share(member.pid)).flatten();
                *share = now.map_or(0, |now| now.0.min(*share));
            }
            if shares.iter().sum::<u64>() <= limit.0 {
                // One reading may be too high, so it is no figure to show.
                return Size(0);
            }
        }
        Size(shares.iter().sum())
    }

    /// Those that a signal to the group would miss, parents first. A program that ended before
    /// the first look leaves them to `tidy`.
    pub fn escaped(mut self) -> Vec<Pid> {
        if !self.members.is_empty() {
            self.refresh();
        }
        let is_outside = |it: &&Stat| it.group != self.leader && it.pid != self.leader;
        self.members.iter().filter(is_outside).map(|member| member.pid).collect()
    }
}

/// `system()` starts its child inside the parent's own memory, so both report all of it.
fn borrows_memory(pid: Pid) -> bool {
    let Some(child) = Stat::of(pid).filter(|child| child.is_copy) else { return false };
    Stat::of(child.parent).is_some_and(|parent| parent.has_same_memory_as(&child))
}
