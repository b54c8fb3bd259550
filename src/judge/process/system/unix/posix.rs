//! What a program starts, where there is no `/proc`: only its group is known, and it is measured
//! only when it has ended.

pub use super::calls::own_peak;

use super::calls::{self, Pid};
use crate::process::{Size, Usage};
use std::fs::File;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub fn set_up() {}

/// Nothing watches the CPU time, so the system must stop the program, in whole seconds. That has to
/// come clearly after the limit, or it would look like a crash.
pub fn limit_cpu(command: &mut Command, limit: Duration) {
    calls::limit_cpu(command, (limit.as_secs_f64() + 0.1).ceil() as u64);
}

pub fn end_notice(_: Pid) -> Option<OwnedFd> {
    None
}

pub fn room_for_programs() -> Option<usize> {
    None
}

pub fn file_in_memory() -> Option<File> {
    None
}

pub fn widen_pipe(_: &File) {}

pub fn all() -> Vec<Pid> {
    Vec::new()
}

pub fn tidy() {}

pub fn end_strays(_running: &[Pid]) {}

pub struct Family;

impl Family {
    pub fn of(_leader: Pid, _most: usize) -> Family {
        Family
    }

    pub fn count(&mut self) -> usize {
        0
    }

    pub fn measure(&mut self, _limit: Size, _folder: Option<&Path>) -> Usage {
        Usage::default()
    }

    pub fn ended_orphans(&self) -> Vec<Pid> {
        Vec::new()
    }

    pub fn escaped(&mut self) -> Vec<Pid> {
        Vec::new()
    }
}
