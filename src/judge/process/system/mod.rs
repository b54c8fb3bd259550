//! A running program, as far as the operating system lets `judge` follow it.
//!
//! There are two `Process` types with the same methods:
//!
//! | Method | What it does |
//! |---|---|
//! | `start` | Starts a command, with its stdout and stderr piped |
//! | `listen` | Waits a moment for output or the end, and says whether any output came |
//! | `has_ended` | Whether the program itself has ended, whatever its children do |
//! | `memory` | The memory seen in use so far |
//! | `end` | Ends it and what it has started, and gives its status and peak memory |
//!
//! `RUSTFLAGS="--cfg portable"` selects the portable one on Linux too, so that it can be tested.

use crate::process::limits::Size;

#[cfg_attr(
    all(target_os = "linux", target_pointer_width = "64", not(portable)),
    path = "linux/mod.rs"
)]
#[cfg_attr(
    not(all(target_os = "linux", target_pointer_width = "64", not(portable))),
    path = "portable.rs"
)]
mod platform;

pub use platform::{Process, SHORTFALL};

/// As much as a pipe holds by default.
const READ_SIZE: usize = 64 * 1024;

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// The most resident memory that a program had.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "no platform gives all three")]
pub enum Peak {
    Known(Size),
    /// Too small and brief to tell from that of `judge` itself.
    AtMost(Size),
    Unknown,
}
