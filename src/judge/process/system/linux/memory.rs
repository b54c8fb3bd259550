//! Resident memory, from `/proc`.

use super::calls::{self, Pid};
use crate::process::limits::Size;
use crate::process::system::Peak;
use std::fmt::Display;
use std::fs;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The kernel's counts of resident pages are approximate.
const SLACK: u64 = 512 * 1024;

/// The highest peak of a process in the group. Where their peaks add up to more than `limit`,
/// what they hold together counts too.
pub fn of_group(leader: Pid, limit: Size) -> Size {
    // Until its program is loaded, a new process shows the memory of `judge` as its own.
    let program = |process: &dyn Display| fs::read_link(format!("/proc/{process}/exe")).ok();
    if program(&leader) == program(&"self") {
        return Size(0);
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let members: Vec<Pid> = entries
        .filter_map(|entry| Pid::parse(entry.file_name().to_str()?))
        .filter(|&pid| pid == leader || calls::group_of(pid) == leader)
        .collect();
    let peaks: Vec<u64> = members.iter().filter_map(peak_of).collect();
    let highest = Size(peaks.iter().copied().max().unwrap_or(0));
    if highest > limit || Size(peaks.iter().sum()) <= limit {
        return highest;
    }
    // Slow to read, but it counts a shared page once.
    let together = members.iter().filter_map(|pid| field(pid, "smaps_rollup", "Pss:")).sum();
    highest.max(Size(together))
}

/// A new process starts with the peak of its parent, so the figure that the kernel reports at
/// the end is the program's own only if it is above that of `judge`.
pub fn discount_inherited(reported: Size) -> Peak {
    // A peak only grows, so most runs need no new look at ours.
    static OURS: AtomicU64 = AtomicU64::new(0);
    let is_above_ours = || reported.0 > OURS.load(Relaxed) + SLACK;
    if is_above_ours() {
        OURS.fetch_max(peak_of("self").unwrap_or(reported.0), Relaxed);
    }
    if is_above_ours() { Peak::Known(reported) } else { Peak::AtMost(reported) }
}

fn peak_of(process: impl Display) -> Option<u64> {
    field(process, "status", "VmHWM:")
}

/// The bytes in a line such as `VmHWM:  1792 kB`. A process that has ended has no such line.
fn field(process: impl Display, file: &str, label: &str) -> Option<u64> {
    let bytes = fs::read(format!("/proc/{process}/{file}")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let value = text.lines().find_map(|line| line.strip_prefix(label))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}
