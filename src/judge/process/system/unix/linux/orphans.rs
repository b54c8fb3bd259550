//! The processes that have lost their parent. `judge` adopts them all, so none can get away.

use super::calls::{self, Pid, SIGKILL};
use super::leaders;
use super::proc_files::{Stat, children_of, judge};
use crate::process::interrupt;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// These are the children that `judge` was started with, such as the `tee` of `> >(tee log)`.
static NOT_OURS: OnceLock<Vec<Pid>> = OnceLock::new();

pub fn set_up() {
    NOT_OURS.get_or_init(|| children_of(judge()));
    calls::linux::adopt_orphans();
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

pub fn our_children() -> Vec<Stat> {
    let is_ours = |pid: &Pid| NOT_OURS.get().is_some_and(|others| !others.contains(pid));
    children_of(judge()).into_iter().filter(is_ours).filter_map(Stat::of).collect()
}
