//! What a program may use in one run, and what it did use.

use std::fmt;
use std::time::Duration;

/// A source may have this many processes and threads at a time.
pub const MAX_PROCESSES: usize = 256;
/// Its working folder may hold this many files and folders.
pub const MAX_ENTRIES: usize = 10_000;
/// A precompiled header takes about half of this.
const MAX_BUILT_FILE: Size = Size(256 << 20);
const USUAL_FOLDER_LIMIT: Size = Size(256 << 20);

/// What a program may use in one run.
#[derive(Clone, Copy)]
pub struct Limits {
    /// This time is counted by the wall clock.
    pub time: Duration,
    pub cpu: Option<Duration>,
    pub memory: Size,
    pub output: Size,
    pub role: Role,
}

/// What is run, which says what else is limited.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A plain command has no other limits.
    Command,
    /// The size of each file that a compiler writes is limited.
    Compiler,
    /// A program that was built from a source has limits on its processes and on its folder.
    Source,
}

/// One of the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Time,
    Cpu,
    Memory,
    Output,
    Processes,
    /// The size of one file.
    File,
    /// The size of all the files in the working folder.
    Folder,
    /// The number of files and folders there.
    Entries,
}

/// What a program used in one run.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: Duration,
    /// This is `None` where the system does not tell CPU time.
    pub cpu: Option<Duration>,
    pub peak: Peak,
    /// Java or Node.js gave up, because the heap that fits the memory limit was full.
    pub filled_heap: bool,
    pub output: Size,
    /// The most processes and threads that it was seen to have.
    pub processes: usize,
    pub files: Contents,
}

/// What a working folder holds.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub entries: usize,
    pub total: Size,
    pub largest: Size,
}

/// The most resident memory that a program had.
#[derive(Clone, Copy, Default)]
pub struct Peak {
    /// The most that was measured.
    pub seen: Option<Size>,
    /// The peak may have been as high as this, where a measurement is not the program's alone.
    pub bound: Option<Size>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            time: Duration::from_secs(5),
            cpu: None,
            memory: Size::of_megabytes(1024.0),
            output: Size::of_megabytes(64.0),
            role: Role::Command,
        }
    }
}

impl Limits {
    pub fn file(&self) -> Size {
        match self.role {
            Role::Compiler => MAX_BUILT_FILE,
            Role::Command | Role::Source => self.output.max(Limits::default().output),
        }
    }

    pub fn folder(&self) -> Size {
        self.output.max(USUAL_FOLDER_LIMIT)
    }

    pub(super) fn processes(&self) -> usize {
        if self.role == Role::Source { MAX_PROCESSES } else { usize::MAX }
    }

    /// Finds the limit that a program crossed. Nothing else decides that.
    pub(super) fn crossed_by(&self, usage: &Usage) -> Option<Limit> {
        if usage.processes > self.processes() {
            Some(Limit::Processes)
        } else if usage.filled_heap || usage.peak.seen > Some(self.memory) {
            Some(Limit::Memory)
        } else if usage.output > self.output {
            Some(Limit::Output)
        } else if usage.files.largest > self.file() {
            Some(Limit::File)
        } else if usage.files.total > self.folder() {
            Some(Limit::Folder)
        } else if usage.files.entries > MAX_ENTRIES {
            Some(Limit::Entries)
        } else if self.cpu.is_some() && usage.cpu > self.cpu {
            Some(Limit::Cpu)
        } else if usage.wall > self.time {
            Some(Limit::Time)
        } else {
            None
        }
    }

    /// Says whether a program that was not seen over the memory limit is known to be under it.
    pub fn memory_was_checked(&self, usage: &Usage) -> bool {
        let most = usage.peak.seen.max(usage.peak.bound);
        most.is_some_and(|most| most <= self.memory)
    }

    /// Says whether the CPU time is known, if there is a limit on it.
    pub fn cpu_was_checked(&self, usage: &Usage) -> bool {
        self.cpu.is_none() || usage.cpu.is_some()
    }
}

impl Usage {
    /// Takes in another measurement of the same program.
    pub(super) fn include(&mut self, other: Usage) {
        self.cpu = self.cpu.max(other.cpu);
        self.processes = self.processes.max(other.processes);
        self.files.entries = self.files.entries.max(other.files.entries);
        self.files.total = self.files.total.max(other.files.total);
        self.files.largest = self.files.largest.max(other.files.largest);
        self.peak.seen = self.peak.seen.max(other.peak.seen);
        self.peak.bound = self.peak.bound.max(other.peak.bound);
    }
}

impl Contents {
    pub(super) fn add(&mut self, file: Size) {
        self.entries += 1;
        self.total.0 = self.total.0.saturating_add(file.0);
        self.largest = self.largest.max(file);
    }
}

/// A number of bytes. It displays in megabytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u64);

/// Judges count a megabyte as 1,048,576 bytes.
const MEGABYTE: f64 = 1024.0 * 1024.0;

impl Size {
    pub fn of_megabytes(megabytes: f64) -> Size {
        Size((megabytes * MEGABYTE).ceil() as u64)
    }

    /// Reads the size in a line of a file in `/proc`, such as `VmHWM:  1792 kB`.
    pub(super) fn in_line(text: &str, label: &str) -> Option<Size> {
        let value = text.lines().find_map(|line| line.strip_prefix(label))?;
        Some(Size(value.split_whitespace().next()?.parse::<u64>().ok()? * 1024))
    }

    pub fn megabytes(self) -> f64 {
        self.0 as f64 / MEGABYTE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MB", (self.megabytes() * 1000.0).round() / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peak_that_hides_above_the_limit_is_unchecked_and_never_a_crossing() {
        let limits = Limits { memory: Size(8), ..Limits::default() };
        for (seen, bound, is_checked) in [
            (Some(8), None, true),
            (None, Some(8), true),
            (None, Some(9), false),
            (Some(3), Some(9), false),
            (None, None, false),
        ] {
            let peak = Peak { seen: seen.map(Size), bound: bound.map(Size) };
            let usage = Usage { peak, ..Usage::default() };
            assert_eq!(limits.memory_was_checked(&usage), is_checked, "{seen:?} {bound:?}");
            assert_eq!(limits.crossed_by(&usage), None);
        }
    }

    #[test]
    fn a_cpu_limit_is_unchecked_where_the_system_does_not_tell() {
        let limits = Limits { cpu: Some(Duration::from_secs(1)), ..Limits::default() };
        assert!(!limits.cpu_was_checked(&Usage::default()));
        assert!(limits.cpu_was_checked(&Usage { cpu: Some(Duration::ZERO), ..Usage::default() }));
        assert!(Limits::default().cpu_was_checked(&Usage::default()));
    }
}
