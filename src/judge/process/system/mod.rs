//! A running program, as far as the operating system lets `judge` follow it.
//!
//! Each system has a `Process` with the same methods:
//!
//! | Method | What it does |
//! |---|---|
//! | `start` | Starts a command, with its stdout and stderr piped |
//! | `read_output` | Waits a moment for output or the end, and says whether any output came |
//! | `has_ended` | Whether the program itself has ended, whatever its children do |
//! | `stdout_is_open` | Whether it, or a child, may still write an answer |
//! | `measure` | What it and its children have used so far, with the files that they removed from a folder and still hold |
//! | `end` | Ends it and what it has started, and gives its status and what it used |
//!
//! So that they can be tested on Linux, `RUSTFLAGS="--cfg posix"` selects what macOS runs, and
//! `--cfg portable` selects the fallback for all other systems.

// Only the targets whose numbers and layouts are in `unix/calls.rs` are admitted there.
#[cfg_attr(
    all(
        any(target_os = "linux", target_os = "macos", target_os = "freebsd"),
        target_pointer_width = "64",
        not(any(
            portable,
            target_arch = "mips64",
            target_arch = "mips64r6",
            target_arch = "sparc64"
        ))
    ),
    path = "unix/mod.rs"
)]
#[cfg_attr(
    all(
        not(windows),
        not(all(
            any(target_os = "linux", target_os = "macos", target_os = "freebsd"),
            target_pointer_width = "64",
            not(any(
                portable,
                target_arch = "mips64",
                target_arch = "mips64r6",
                target_arch = "sparc64"
            ))
        ))
    ),
    path = "portable.rs"
)]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;

#[cfg(unix)]
pub use platform::user_id;
pub(super) use platform::{Process, end_all, file_in_memory, freezes, has_crowded_run};
pub use platform::{SHORTFALL, room_for_programs, set_up, stack_limit, terminal_takes_colour};

/// One read takes as much as a pipe holds by default.
pub const READ_SIZE: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Stdout,
    Stderr,
}
