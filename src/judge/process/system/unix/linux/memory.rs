//! The memory that the processes of one program hold.

use super::calls::{self, Pid};
use super::proc_files::{self, Stat, judge};
use crate::process::{Peak, Size};

pub fn own_peak() -> Size {
    proc_files::own_peak().unwrap_or_else(calls::own_peak)
}

/// Finds the highest peak of one process. Where the peaks add up to more than `limit`, what the
/// processes hold together counts too.
pub fn peak(members: &[Stat], limit: Size) -> Peak {
    let pids = members.iter().map(|member| member.pid);
    let peaks: Vec<Size> = pids.filter_map(proc_files::peak).collect();
    let highest = peaks.iter().copied().max();
    let sum = Size(peaks.iter().map(|size| size.0).sum());
    if highest > Some(limit) || sum <= limit {
        Peak { seen: highest, bound: None }
    } else if proc_files::share(judge()).is_none() {
        Peak { seen: highest, bound: Some(sum) }
    } else {
        Peak { seen: highest.max(Some(held_together(members, limit))), bound: None }
    }
}

/// Adds up the memory of all members, and counts a shared page once. Shares move as processes
/// come and go, so a total above `limit` is believed only if it lasts through three readings.
fn held_together(members: &[Stat], limit: Size) -> Size {
    let mut lowest_shares = vec![u64::MAX; members.len()];
    for _ in 0..3 {
        for (member, lowest) in members.iter().zip(&mut lowest_shares) {
            *lowest = own_share(member.pid).0.min(*lowest);
        }
        if lowest_shares.iter().sum::<u64>() <= limit.0 {
            // One reading may be too high, so it is no figure to show.
            return Size(0);
        }
    }
    Size(lowest_shares.iter().sum())
}

fn own_share(pid: Pid) -> Size {
    if borrows_memory(pid) { Size(0) } else { proc_files::share(pid).unwrap_or_default() }
}

/// `system()` starts its child inside the parent's own memory, so both report all of it.
fn borrows_memory(pid: Pid) -> bool {
    let Some(child) = Stat::of(pid) else { return false };
    child.is_copy && Stat::of(child.parent).is_some_and(|parent| parent.has_same_memory_as(&child))
}
