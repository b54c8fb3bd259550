//! What an exit status says about the end of a program.

use std::process::ExitStatus;

/// How a program ended. A crash has the system's own name for it.
pub enum Exit {
    Code(i32),
    /// An example is `11 (SIGSEGV)`.
    Signal(String),
    /// Only Windows has these. An example is `0xC0000005 (access violation)`.
    Exception(String),
}

impl Exit {
    pub fn of(status: ExitStatus) -> Exit {
        let Some(code) = status.code() else {
            return Exit::Signal(status.to_string().trim_start_matches("signal: ").into());
        };
        match windows_crash(code) {
            Some(name) => Exit::Exception(format!("0x{code:08X} ({name})")),
            None => Exit::Code(code),
        }
    }
}

/// Says how a tool ended, for a set-up fault.
pub fn describe_exit(status: ExitStatus) -> String {
    match Exit::of(status) {
        Exit::Code(code) => format!("exit code {code}"),
        Exit::Signal(name) => format!("ended by signal: {name}"),
        Exit::Exception(name) => format!("ended by {name}"),
    }
}

/// Says whether the system ended the program. The program then did not choose its exit code.
pub fn is_crash(status: ExitStatus) -> bool {
    status.code().is_none_or(|code| windows_crash(code).is_some())
}

/// Says whether the program was ended by SIGSEGV, which a full stack also causes, or by Windows's
/// access violation.
pub fn is_segmentation_fault(status: ExitStatus) -> bool {
    const SIGSEGV: i32 = 11;
    const ACCESS_VIOLATION: i32 = 0xC000_0005_u32 as i32;
    signal_of(status) == Some(SIGSEGV) || status.code() == Some(ACCESS_VIOLATION)
}

/// Says whether the program was ended by SIGFPE, or by Windows's own code for it. Despite its name,
/// that signal comes from whole numbers: a real number that is divided by zero only gives `inf`.
pub fn is_division_by_zero(status: ExitStatus) -> bool {
    const SIGFPE: i32 = 8;
    const INTEGER_DIVIDE_BY_ZERO: i32 = 0xC000_0094_u32 as i32;
    signal_of(status) == Some(SIGFPE) || status.code() == Some(INTEGER_DIVIDE_BY_ZERO)
}

pub fn is_illegal_instruction(status: ExitStatus) -> bool {
    const SIGILL: i32 = 4;
    const ILLEGAL_INSTRUCTION: i32 = 0xC000_001D_u32 as i32;
    signal_of(status) == Some(SIGILL) || status.code() == Some(ILLEGAL_INSTRUCTION)
}

/// Says whether the program was ended by SIGXFSZ, for a write past the limit on files.
pub(super) fn is_over_file_size(status: ExitStatus) -> bool {
    const SIGXFSZ: i32 = 25;
    signal_of(status) == Some(SIGXFSZ)
}

#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

#[cfg(not(unix))]
fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}

/// Names a crash on Windows, which has large exit codes in place of signals.
fn windows_crash(code: i32) -> Option<&'static str> {
    let name = match code as u32 {
        0xC000_0005 => "access violation",
        0xC000_0017 => "out of memory",
        0xC000_001D => "illegal instruction",
        0xC000_008E | 0xC000_0094 => "division by zero",
        0xC000_0095 => "integer overflow",
        0xC000_00FD => "stack overflow",
        0xC000_0135 => "a DLL was not found",
        0xC000_013A => "Ctrl-C",
        0xC000_0374 => "heap corruption",
        0xC000_0409 => "abort, or stack buffer overrun",
        0x8000_0003 => "breakpoint",
        0xE06D_7363 => "uncaught C++ exception",
        0xC000_0000..=0xCFFF_FFFF => "crash",
        _ => return None,
    };
    Some(name)
}
