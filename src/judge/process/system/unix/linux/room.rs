//! How many programs fit in the user's limit on processes, which `ulimit -u` sets.
//!
//! Linux counts each thread as a process, and Java needs about twenty. A program that cannot start
//! them fails in a way that looks like its own fault.

use super::calls::getuid;
use crate::process::turns::MANY_PROCESSES;
use std::fs;
use std::os::unix::fs::MetadataExt;

/// Gives the number of ordinary programs that can run at a time, if there is a limit.
pub fn room_for_programs() -> Option<usize> {
    let user = getuid();
    if is_root_of_the_machine(user) {
        return None;
    }
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    let values = limits.lines().find_map(|line| line.strip_prefix("Max processes"))?;
    let limit: usize = values.split_whitespace().next()?.parse().ok()?;

    let mut in_use = 0;
    for process in fs::read_dir("/proc").ok()?.flatten() {
        match fs::metadata(process.path().join("task")) {
            // This folder has two links, and one more for each thread.
            Ok(threads) if threads.uid() == user => in_use += threads.nlink().saturating_sub(2),
            _ => {}
        }
    }
    // Each program also takes the thread of `judge` that watches it.
    let room = limit.saturating_sub(in_use as usize) / (MANY_PROCESSES + 1);
    Some(room.max(1))
}

/// Linux exempts root from the limit. It does not exempt the root of a container that an ordinary
/// user started, whose id 0 is mapped to that user's.
fn is_root_of_the_machine(user: u32) -> bool {
    let map = fs::read_to_string("/proc/self/uid_map").unwrap_or_default();
    user == 0 && map.split_whitespace().nth(1).is_none_or(|outer_id| outer_id == "0")
}
