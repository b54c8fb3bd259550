//! The system calls that the standard library lacks, each behind a safe function.
//!
//! This is the package's only `unsafe` code. Layouts and numbers are those of 64-bit Linux on
//! x86, Arm and RISC-V.

#![allow(unsafe_code)]

use crate::process::limits::Size;
use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::fmt;
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

pub type Signal = c_int;

const SIGHUP: Signal = 1;
const SIGINT: Signal = 2;
const SIGQUIT: Signal = 3;
const SIGKILL: Signal = 9;
const SIGTERM: Signal = 15;
const SIGCHLD: Signal = 17;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const POLLIN: c_short = 1;
const P_PID: c_int = 1;
const WNOHANG: c_int = 1;
const WEXITED: c_int = 4;
const WNOWAIT: c_int = 0x0100_0000;
const SYS_PIDFD_OPEN: c_long = 434;

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [c_long; 4],
    max_resident_kilobytes: c_long,
    rest: [c_long; 13],
}

#[repr(C, align(8))]
#[derive(Default)]
struct Siginfo {
    signal: Signal,
    rest: [c_int; 31],
}

// SAFETY: the signatures are the C library's. Those marked `safe` take only numbers, and none
// of their values can break this process's memory.
unsafe extern "C" {
    safe fn _exit(status: c_int) -> !;
    safe fn getpgid(pid: c_int) -> c_int;
    safe fn kill(pid: c_int, signal: Signal) -> c_int;
    safe fn raise(signal: Signal) -> c_int;
    fn poll(fds: *mut PollFd, count: c_ulong, milliseconds: c_int) -> c_int;
    fn signal(signal: Signal, handler: usize) -> usize;
    fn sigprocmask(how: c_int, set: *const [u64; 16], old: *mut [u64; 16]) -> c_int;
    fn syscall(number: c_long, ...) -> c_long;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
    fn waitid(kind: c_int, pid: c_int, info: *mut Siginfo, options: c_int) -> c_int;
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pid(c_int);

impl Pid {
    pub fn of(child: &Child) -> Pid {
        Pid(child.id() as c_int)
    }

    pub fn parse(text: &str) -> Option<Pid> {
        text.parse().ok().map(Pid)
    }
}

impl fmt::Display for Pid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The leader of the group that `pid` is in.
pub fn group_of(pid: Pid) -> Pid {
    Pid(getpgid(pid.0))
}

/// The leader is named on its own too, in case it has moved to another group.
pub fn kill_with_group(leader: Pid) {
    kill(-leader.0, SIGKILL);
    kill(leader.0, SIGKILL);
}

/// A descriptor that becomes readable when the process ends.
pub fn end_notice(pid: Pid) -> Option<OwnedFd> {
    // SAFETY: `pidfd_open` takes two numbers, and touches no memory.
    let fd = unsafe { syscall(SYS_PIDFD_OPEN, c_long::from(pid.0), c_long::from(0)) };
    // SAFETY: the descriptor is new, so nothing else owns it.
    (fd >= 0).then(|| unsafe { OwnedFd::from_raw_fd(fd as c_int) })
}

/// Waits until a read from one of `fds` would not block, and says for which that holds.
pub fn wait_readable<const N: usize>(
    fds: [Option<BorrowedFd>; N],
    patience: Duration,
) -> io::Result<[bool; N]> {
    // `poll` passes over a negative descriptor.
    let entry = |fd: Option<BorrowedFd>| PollFd {
        fd: fd.map_or(-1, |fd| fd.as_raw_fd()),
        events: POLLIN,
        revents: 0,
    };
    let mut entries = fds.map(entry);
    // SAFETY: the pointer is to `N` entries that outlive the call.
    retry(|| unsafe { poll(entries.as_mut_ptr(), N as c_ulong, patience.as_millis() as c_int) })?;
    Ok(entries.map(|entry| entry.revents != 0))
}

/// It leaves the child unreaped, so that its number still names its group.
pub fn has_ended(child: Pid) -> io::Result<bool> {
    let mut info = Siginfo::default();
    // SAFETY: `info` has the size and alignment of `siginfo_t`, and outlives the call.
    retry(|| unsafe { waitid(P_PID, child.0, &mut info, WEXITED | WNOHANG | WNOWAIT) })?;
    Ok(info.signal == SIGCHLD)
}

/// Waits for the child. Returns its status, and the highest peak of resident memory among it
/// and the processes that it waited for.
pub fn reap(child: Pid) -> io::Result<(ExitStatus, Size)> {
    let (mut status, mut usage) = (0, Rusage::default());
    // SAFETY: `usage` has the layout of `struct rusage`, and both places outlive the call.
    retry(|| unsafe { wait4(child.0, &mut status, 0, &mut usage) })?;
    Ok((ExitStatus::from_raw(status), Size(usage.max_resident_kilobytes as u64 * 1024)))
}

/// Sends the signals that ask a program to stop to `handler`, which may use only atomics and
/// `die_by`.
pub fn set_up_signals(handler: extern "C" fn(Signal)) {
    // SAFETY: each disposition is a standard one or a function of the right type, and what the
    // one handler does is safe to do in a handler.
    unsafe {
        // If a parent left this ignored, children would vanish with their exit status.
        signal(SIGCHLD, SIG_DFL);
        for stop in [SIGINT, SIGQUIT, SIGTERM] {
            signal(stop, handler as usize);
        }
        // `nohup` asks that this one stay ignored.
        if signal(SIGHUP, SIG_IGN) != SIG_IGN {
            signal(SIGHUP, handler as usize);
        }
    }
}

/// Ends this process as the signal would have, so that a shell's loop stops too.
pub fn die_by(stop: Signal) -> ! {
    const SIG_SETMASK: c_int = 2;
    // SAFETY: the default disposition runs none of our code, the set is an empty `sigset_t`,
    // and the old set may be null. All of these calls are allowed in a handler.
    unsafe {
        signal(stop, SIG_DFL);
        // A signal is blocked while its own handler runs.
        sigprocmask(SIG_SETMASK, &[0; 16], std::ptr::null_mut());
    }
    raise(stop);
    // The first process of a container survives that.
    _exit(128 + stop)
}

fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
