//! What the files under `/proc` say about a process.

use super::Pid;
use crate::process::Size;
use crate::text;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

/// `USER_HZ` is 100 on every admitted target.
const CLOCK_TICK: Duration = Duration::from_millis(10);
const PF_FORKNOEXEC: u64 = 0x40;

/// Says whether `/proc` lists the children of a thread. Some kernels are built without that.
static LISTS_CHILDREN: LazyLock<bool> = LazyLock::new(|| {
    Path::new(&format!("/proc/self/task/{}/children", std::process::id())).exists()
});

/// What `/proc/PID/stat` says about a process.
pub struct Stat {
    pub pid: Pid,
    pub parent: Pid,
    pub group: Pid,
    /// It only waits for its parent to take its exit status.
    pub has_ended: bool,
    /// It has not loaded a program of its own.
    pub is_copy: bool,
    /// This counts its threads, and the children that it has waited for.
    pub cpu: Duration,
    pub threads: usize,
    /// When it started, in clock ticks since the machine did.
    pub start: u64,
    mapped_bytes: u64,
    resident_pages: u64,
}

impl Stat {
    pub fn of(pid: Pid) -> Option<Stat> {
        Stat::parse(pid, &read(pid, "stat")?)
    }

    fn parse(pid: Pid, text: &str) -> Option<Stat> {
        // The name, in parentheses, may hold anything. Fields are numbered as in proc(5).
        let (_, after_name) = text.rsplit_once(')')?;
        let fields: Vec<_> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Stat {
            pid,
            parent: Pid(field(4)?.try_into().ok()?),
            group: Pid(field(5)?.try_into().ok()?),
            // The state is that of the first thread, and the others may go on without it.
            has_ended: fields[0] == "Z" && field(20)? <= 1,
            is_copy: field(9)? & PF_FORKNOEXEC != 0,
            cpu: CLOCK_TICK * ticks.try_into().ok()?,
            threads: field(20)?.try_into().ok()?,
            start: field(22)?,
            mapped_bytes: field(23)?,
            resident_pages: field(24)?,
        })
    }

    pub fn has_same_memory_as(&self, other: &Stat) -> bool {
        self.mapped_bytes == other.mapped_bytes && self.resident_pages == other.resident_pages
    }
}

pub fn judge() -> Pid {
    Pid(std::process::id() as i32)
}

pub fn children_of(parent: Pid) -> Vec<Pid> {
    if !*LISTS_CHILDREN {
        let is_child = |&pid: &Pid| Stat::of(pid).is_some_and(|process| process.parent == parent);
        return numbered("/proc").filter(is_child).collect();
    }
    let threads = numbered(&format!("/proc/{}/task", parent.0));
    threads.flat_map(|thread| children_of_thread(parent, thread)).collect()
}

/// Lists some children of `adopter`, with all that it adopted: those go to its first thread.
pub fn orphans(adopter: Pid) -> Vec<Pid> {
    if *LISTS_CHILDREN { children_of_thread(adopter, adopter) } else { children_of(adopter) }
}

fn children_of_thread(process: Pid, thread: Pid) -> Vec<Pid> {
    let list = read(process, &format!("task/{}/children", thread.0)).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok().map(Pid)).collect()
}

fn numbered(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(Pid))
}

/// Gives the inode and the size of each file that a process holds open, and that was in `folder`.
pub fn removed_files(pid: Pid, folder: &Path) -> Vec<(u64, Size)> {
    let mut files = Vec::new();
    for link in fs::read_dir(format!("/proc/{}/fd", pid.0)).into_iter().flatten().flatten() {
        if fs::read_link(link.path()).is_ok_and(|file| file.starts_with(folder)) {
            match fs::metadata(link.path()) {
                Ok(file) if file.nlink() == 0 => files.push((file.ino(), Size(file.len()))),
                _ => {}
            }
        }
    }
    files
}

/// Reads the peak resident memory of `judge`, which gVisor does not keep.
pub fn own_peak() -> Option<Size> {
    Size::in_line(&fs::read_to_string("/proc/self/status").ok()?, "VmHWM:")
}

/// Reads the peak of resident memory, or else what is resident now.
pub fn peak(pid: Pid) -> Option<Size> {
    peak_in(&read(pid, "status")?)
}

fn peak_in(status: &str) -> Option<Size> {
    Size::in_line(status, "VmHWM:").or_else(|| Size::in_line(status, "VmRSS:"))
}

/// Reads the resident memory, with each shared page divided among its users. This is slow.
pub fn share(pid: Pid) -> Option<Size> {
    Size::in_line(&read(pid, "smaps_rollup")?, "Pss:")
}

fn read(pid: Pid, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{}/{file}", pid.0)).ok()?;
    Some(text::from_bytes(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_peak_on_record_the_resident_size_counts() {
        assert_eq!(peak_in("VmHWM:\t 9 kB\nVmRSS:\t 2 kB\n"), Some(Size(9 * 1024)));
        assert_eq!(peak_in("VmSize:\t 9 kB\nVmRSS:\t 2 kB\n"), Some(Size(2 * 1024)));
        assert_eq!(peak_in("State:\tZ (zombie)\n"), None);
    }

    #[test]
    fn a_name_cannot_shift_the_fields() {
        let text = "7 (a) 1 (b) R 5 6 6 0 -1 64 0 0 0 0 1 2 3 4 20 0 1 0 99 4096 8 0";
        let stat = Stat::parse(Pid(7), text).unwrap();
        assert_eq!((stat.parent, stat.group, stat.is_copy), (Pid(5), Pid(6), true));
        let memory = (stat.mapped_bytes, stat.resident_pages);
        assert_eq!((stat.cpu.as_millis(), stat.start, memory), (100, 99, (4096, 8)));
    }
}
