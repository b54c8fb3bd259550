//! The system calls that the standard library lacks, each behind a safe function.
//!
//! Beside the sandbox's own `calls.rs`, this is the only `unsafe` code for Unix. Layouts and numbers
//! are those of 64-bit macOS, FreeBSD and Linux, except Linux on MIPS and SPARC. `.ci/platforms`
//! checks them against the `libc` crate.

#![allow(unsafe_code)]
#![allow(dead_code, reason = "`linux/` and `posix.rs` each use their own part")]

use crate::process::Size;
use std::ffi::{c_int, c_long, c_short, c_void};
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

const IS_LINUX: bool = cfg!(target_os = "linux");
const IS_FREEBSD: bool = cfg!(target_os = "freebsd");

pub type Signal = c_int;

pub const SIGHUP: Signal = 1;
pub const SIGINT: Signal = 2;
pub const SIGQUIT: Signal = 3;
pub const SIGKILL: Signal = 9;
pub const SIGTERM: Signal = 15;
pub const SIGCHLD: Signal = if IS_LINUX { 17 } else { 20 };
pub const SIGCONT: Signal = if IS_LINUX { 18 } else { 19 };
pub const SIGSTOP: Signal = if IS_LINUX { 19 } else { 17 };
pub const SIGTSTP: Signal = if IS_LINUX { 20 } else { 18 };
pub const SIGXFSZ: Signal = 25;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const POLLIN: c_short = 1;
const P_PID: c_int = if IS_FREEBSD { 0 } else { 1 };
const WNOHANG: c_int = 1;
const WEXITED: c_int = if IS_FREEBSD { 16 } else { 4 };
const WNOWAIT: c_int = if IS_LINUX {
    0x0100_0000
} else if IS_FREEBSD {
    8
} else {
    0x20
};
const CLD_EXITED: c_int = 1;
const CLD_KILLED: c_int = 2;
const CLD_DUMPED: c_int = 3;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const RUSAGE_SELF: c_int = 0;
/// A unit of `ru_maxrss` has this many bytes.
const MAXRSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;
#[cfg(target_os = "macos")]
type Microseconds = c_int;
#[cfg(not(target_os = "macos"))]
type Microseconds = c_long;
#[cfg(target_os = "freebsd")]
type WaitId = i64;
#[cfg(not(target_os = "freebsd"))]
type WaitId = u32;

/// The start of `siginfo_t`, with room for the largest one.
#[repr(C)]
#[derive(Default)]
struct SignalInfo {
    si_signo: c_int,
    si_errno: c_int,
    si_code: c_int,
    rest: [u64; 14],
}

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

#[repr(C)]
#[derive(Default)]
struct Timeval {
    tv_sec: c_long,
    tv_usec: Microseconds,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    ru_utime: Timeval,
    ru_stime: Timeval,
    ru_maxrss: c_long,
    rest: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    rlim_cur: u64,
    rlim_max: u64,
}

// SAFETY: the signatures are the C library's. Those marked `safe` take only numbers, and none
// of their values can break this process's memory.
unsafe extern "C" {
    pub safe fn getuid() -> u32;
    safe fn kill(pid: c_int, signal: Signal) -> c_int;
    safe fn nice(increment: c_int) -> c_int;
    safe fn raise(signal: Signal) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
    fn getrusage(who: c_int, usage: *mut Rusage) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
    fn signal(signal: Signal, handler: usize) -> usize;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
    fn waitid(kind: c_int, id: WaitId, info: *mut SignalInfo, options: c_int) -> c_int;
    fn write(fd: c_int, bytes: *const c_void, count: usize) -> isize;
}

/// The id of a process, or of a group if it is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pid(pub c_int);

impl Pid {
    pub fn group(self) -> Pid {
        Pid(-self.0)
    }

    /// Sends a signal, and says whether that worked.
    pub fn send(self, signal: Signal) -> bool {
        kill(self.0, signal) == 0
    }
}

/// A child that has ended. Its figures include the processes that it waited for.
#[derive(Clone, Copy)]
pub struct Reaped {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak: Size,
}

/// Says whether a child has ended. It is not reaped, so its id stays reserved.
pub fn has_ended(child: Pid) -> io::Result<bool> {
    look_for_end(child, WNOHANG)
}

/// Waits until a child has ended. It is not reaped, so its id stays reserved.
pub fn wait_for_end(child: Pid) -> io::Result<()> {
    look_for_end(child, 0)?;
    Ok(())
}

fn look_for_end(child: Pid, options: c_int) -> io::Result<bool> {
    let mut info = SignalInfo::default();
    let options = options | WEXITED | WNOWAIT;
    // SAFETY: `info` is at least as large and as aligned as `siginfo_t`, and outlives the call.
    retry(|| unsafe { waitid(P_PID, child.0 as WaitId, &mut info, options) })?;
    Ok(matches!(info.si_code, CLD_EXITED | CLD_KILLED | CLD_DUMPED))
}

/// Waits for a child, or for any child in a group, and frees its id.
pub fn reap(child: Pid) -> io::Result<Reaped> {
    let mut status = 0;
    let mut usage = Rusage::default();
    // SAFETY: `usage` has the layout of `struct rusage`, and both places outlive the call.
    retry(|| unsafe { wait4(child.0, &mut status, 0, &mut usage) })?;
    Ok(Reaped {
        status: ExitStatus::from_raw(status),
        cpu: duration(&usage.ru_utime) + duration(&usage.ru_stime),
        peak: Size(usage.ru_maxrss as u64 * MAXRSS_UNIT),
    })
}

fn duration(time: &Timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

/// Gives the peak memory of `judge`, which may be one that it inherited.
pub fn own_peak() -> Size {
    let mut usage = Rusage::default();
    // SAFETY: `usage` has the layout of `struct rusage`, and outlives the call.
    unsafe { getrusage(RUSAGE_SELF, &mut usage) };
    Size(usage.ru_maxrss as u64 * MAXRSS_UNIT)
}

/// Waits until a read from one of `fds` would not block, and says for which that holds.
pub fn wait_readable<const N: usize>(
    fds: [Option<BorrowedFd>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    // `poll` passes over a negative descriptor.
    let entry = |fd: Option<BorrowedFd>| PollFd {
        fd: fd.map_or(-1, |fd| fd.as_raw_fd()),
        events: POLLIN,
        revents: 0,
    };
    let mut entries = fds.map(entry);
    // SAFETY: the pointer is to `N` entries that outlive the call.
    retry(|| unsafe { poll(entries.as_mut_ptr(), N as PollCount, timeout.as_millis() as c_int) })?;
    Ok(entries.map(|entry| entry.revents != 0))
}

/// Raises the stack limit that children inherit, as far towards `wanted` as is allowed, and
/// returns it.
pub fn raise_stack_limit(wanted: Size) -> Size {
    let mut limit = Rlimit::default();
    // SAFETY: `limit` has the layout of `struct rlimit`, and outlives each call.
    unsafe {
        if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
            limit.rlim_cur = wanted.0.max(limit.rlim_cur).min(limit.rlim_max);
            setrlimit(RLIMIT_STACK, &limit);
            getrlimit(RLIMIT_STACK, &mut limit);
        }
    }
    Size(limit.rlim_cur)
}

/// Has the system end each process of the command after this much CPU time.
pub fn limit_cpu(command: &mut Command, seconds: u64) {
    lower_limit(command, RLIMIT_CPU, seconds);
}

/// Has the system stop every file of the command just past this size, which shows that it was
/// crossed. A core dump would look like such a file, so there is none.
pub fn limit_files(command: &mut Command, size: Size) {
    lower_limit(command, RLIMIT_FSIZE, size.0.saturating_add(1));
    lower_limit(command, RLIMIT_CORE, 0);
}

/// A new process gets the CPU before one that wakes up, unless it is a little nicer. A program that
/// keeps starting more could else keep `judge` from ever counting them. One step
/// leaves a program 80% of the weight of a usual one, so a busy machine costs it little more time.
pub fn start_nicer(command: &mut Command) {
    // SAFETY: between `fork` and `exec` this makes only system calls that take numbers.
    unsafe {
        command.pre_exec(|| {
            nice(1);
            Ok(())
        });
    }
}

fn lower_limit(command: &mut Command, resource: c_int, value: u64) {
    let limit = Rlimit { rlim_cur: value, rlim_max: value };
    // SAFETY: between `fork` and `exec` this makes one system call, on memory that it owns. It
    // fails only if the limit is already lower.
    unsafe {
        command.pre_exec(move || {
            setrlimit(resource, &limit);
            Ok(())
        });
    }
}

/// What `judge` does when it gets a signal.
#[derive(Clone, Copy)]
pub enum Response {
    Default,
    Ignore,
    /// The signal's number is written to the socket that `forward_signals_to` was given.
    Forward,
    /// The signal adds one to `signals_counted`.
    Count,
    /// Nothing happens. Unlike `Ignore`, children do not inherit this.
    Discard,
}

static FORWARD_TO: OnceLock<UnixStream> = OnceLock::new();
static COUNTED: AtomicU64 = AtomicU64::new(0);

pub fn forward_signals_to(socket: UnixStream) {
    FORWARD_TO.get_or_init(|| socket);
}

pub fn signals_counted() -> u64 {
    COUNTED.load(Ordering::SeqCst)
}

/// Sets the response to a signal, and says whether the signal was ignored until now.
pub fn respond(to: Signal, response: Response) -> bool {
    type Handler = extern "C" fn(Signal);
    let handler = match response {
        Response::Default => SIG_DFL,
        Response::Ignore => SIG_IGN,
        Response::Forward => forward as Handler as usize,
        Response::Count => count as Handler as usize,
        Response::Discard => discard as Handler as usize,
    };
    // SAFETY: it is a standard disposition, or one of the three handlers below. Those use only
    // atomics and `write`, which POSIX allows in a handler.
    unsafe { signal(to, handler) == SIG_IGN }
}

extern "C" fn forward(signal: Signal) {
    let Some(socket) = FORWARD_TO.get() else { return };
    let byte = signal as u8;
    // SAFETY: the socket is never closed, and the pointer is to one byte that outlives the call.
    unsafe { write(socket.as_raw_fd(), (&raw const byte).cast(), 1) };
}

extern "C" fn count(_: Signal) {
    COUNTED.fetch_add(1, Ordering::SeqCst);
}

extern "C" fn discard(_: Signal) {}

/// Lets a signal do to `judge` what it does by default.
pub fn raise_with_default_effect(signal: Signal) {
    respond(signal, Response::Default);
    raise(signal);
}

/// Ends this process as the signal would have, so that a shell's loop stops too.
pub fn exit_by_signal(signal: Signal) -> ! {
    raise_with_default_effect(signal);
    // The first process of a container survives that.
    process::exit(128 + signal)
}

/// Makes a call again for as long as a signal interrupts it.
fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(target_os = "linux")]
pub mod linux {
    use super::Pid;
    use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong};
    use std::fs::File;
    use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

    pub(super) const SYS_PIDFD_OPEN: c_long = 434;
    pub(super) const PR_SET_CHILD_SUBREAPER: c_int = 36;
    pub(super) const MFD_CLOEXEC: c_uint = 1;
    pub(super) const F_SETPIPE_SZ: c_int = 1031;
    pub(super) const PRIO_PGRP: c_int = 1;

    // SAFETY: the signatures are the C library's.
    unsafe extern "C" {
        pub(super) fn fcntl(fd: c_int, command: c_int, ...) -> c_int;
        pub(super) fn memfd_create(name: *const c_char, flags: c_uint) -> c_int;
        pub(super) fn prctl(option: c_int, ...) -> c_int;
        pub(super) safe fn setpriority(kind: c_int, id: c_uint, niceness: c_int) -> c_int;
        pub(super) fn syscall(number: c_long, ...) -> c_long;
    }

    /// Opens a descriptor that becomes readable when the process ends. Linux before 5.3 has none.
    pub fn end_notice(pid: Pid) -> Option<OwnedFd> {
        // SAFETY: `pidfd_open` takes two numbers, and touches no memory.
        let fd = unsafe { syscall(SYS_PIDFD_OPEN, c_long::from(pid.0), c_long::from(0)) };
        if fd < 0 {
            return None;
        }
        // SAFETY: the descriptor is new, so nothing else owns it.
        Some(unsafe { OwnedFd::from_raw_fd(fd as c_int) })
    }

    /// Creates a file that is on no disk. It does not count in the memory of any process.
    pub fn file_in_memory() -> Option<File> {
        // SAFETY: the name ends in a NUL, and outlives the call.
        let fd = unsafe { memfd_create(c"input".as_ptr(), MFD_CLOEXEC) };
        if fd < 0 {
            return None;
        }
        // SAFETY: the descriptor is new, so nothing else owns it.
        Some(unsafe { File::from_raw_fd(fd) })
    }

    /// Lets a pipe hold as much as any user may ask for by default. A failure changes nothing.
    pub fn widen_pipe(pipe: &File) {
        let bytes: c_int = 1 << 20;
        // SAFETY: this command takes one number, and the descriptor is open.
        unsafe { fcntl(pipe.as_raw_fd(), F_SETPIPE_SZ, bytes) };
    }

    /// Gives the group of this leader the lowest priority for the CPU.
    pub fn lower_priority(leader: Pid) {
        setpriority(PRIO_PGRP, leader.0 as c_uint, 19);
    }

    /// From now on, a descendant that loses its parent becomes a child of `judge`.
    pub fn adopt_orphans() {
        let on: c_ulong = 1;
        let unused: c_ulong = 0;
        // SAFETY: this option takes only numbers.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, on, unused, unused, unused) };
    }
}
