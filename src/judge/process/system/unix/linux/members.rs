//! A program with all that it has started, inside its group or not.

use super::calls::{self, Pid};
use super::memory;
use super::orphans::our_children;
use super::proc_files::{self, Stat, children_of, judge, orphans};
use crate::process::limits::Contents;
use crate::process::turns::{MANY_PROCESSES, notice_strain};
use crate::process::{Size, Usage};
use std::collections::HashMap;
use std::path::Path;

/// Lists every process that any program has started.
pub fn all() -> Vec<Pid> {
    with_descendants(our_children(), |_| true).iter().map(|process| process.pid).collect()
}

/// Adds the descendants of these processes, parents first, for as long as `goes_on` says so of those
/// that are known.
fn with_descendants(
    mut processes: Vec<Stat>,
    mut goes_on: impl FnMut(&[Stat]) -> bool,
) -> Vec<Stat> {
    let mut next = 0;
    while next < processes.len() && goes_on(&processes) {
        let children = children_of(processes[next].pid);
        processes.extend(children.into_iter().filter_map(Stat::of));
        next += 1;
    }
    processes
}

/// Counts the processes and threads that have not ended. Each one that has ended still holds an id
/// until its parent waits for it, so thousands of those count too.
fn count_for_limit(processes: &[Stat]) -> usize {
    const ENDED_FOR_ONE: usize = 16;
    let living = processes.iter().filter(|process| !process.has_ended);
    let threads: usize = living.map(|process| process.threads).sum();
    threads.max(processes.len() / ENDED_FOR_ONE)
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
        self.members = with_descendants(roots, |known| {
            let living = known.iter().filter(|process| !process.has_ended).count();
            if living > MANY_PROCESSES && !was_lowered {
                calls::linux::lower_priority(self.leader);
                was_lowered = true;
            }
            count_for_limit(known) <= self.most
        });
    }

    /// Lists the members that `judge` has adopted, and that had ended at the last measurement.
    pub fn ended_orphans(&self) -> Vec<Pid> {
        let is_orphan = |member: &&Stat| member.parent == judge() && member.pid != self.leader;
        let orphans = self.members.iter().filter(is_orphan);
        orphans.filter(|orphan| orphan.has_ended).map(|orphan| orphan.pid).collect()
    }

    /// Counts the ids that the processes and their threads hold.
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
        if self.count() > MANY_PROCESSES {
            notice_strain();
        }
        let processes = count_for_limit(&self.members);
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
        Usage {
            cpu: Some(cpu),
            peak: memory::peak(&self.members, limit),
            processes,
            files,
            ..Usage::default()
        }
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
