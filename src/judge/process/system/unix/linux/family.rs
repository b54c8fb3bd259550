//! A program with all that it has started, inside its group or not.

use super::calls::{self, Pid};
use super::memory;
use super::orphans::our_children;
use super::proc_files::{self, Stat, children_of, judge, orphans};
use crate::process::limits::Contents;
use crate::process::turns::MANY_PROCESSES;
use crate::process::{Size, Usage};
use std::collections::HashMap;
use std::path::Path;

/// Lists every process that any program has started.
pub fn all() -> Vec<Pid> {
    with_descendants(our_children(), |_| true).iter().map(|process| process.pid).collect()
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
