//! What a program starts, followed through `/proc`.

mod members;
mod memory;
mod orphans;
mod proc_files;
mod room;

pub use super::calls::linux::{end_notice, file_in_memory, widen_pipe};
pub use members::{Family, all};
pub use memory::own_peak;
pub use orphans::{end_strays, set_up, tidy};
pub use room::room_for_programs;

use super::calls::{self, Pid};
use super::leaders;
use std::process::Command;
use std::time::Duration;

/// Linux needs nothing here, because `judge` measures the CPU time while the program runs.
pub fn limit_cpu(_: &mut Command, _: Duration) {}
