//! The system calls that the standard library lacks, each behind a safe function.
//!
//! This is the only `unsafe` code for Windows. `.ci/platforms` checks the layouts, numbers and
//! signatures against the `windows-sys` crate.

#![allow(unsafe_code)]

use crate::process::Size;
use std::ffi::c_void;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, mem, ptr};

type Handle = *mut c_void;
pub type Bool = i32;

pub const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32 as i32;
pub const CREATE_SUSPENDED: u32 = 0x4;
pub const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const BASIC_PROCESS_ID_LIST: i32 = 3;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
const TH32CS_SNAPTHREAD: u32 = 0x4;
const THREAD_SUSPEND_RESUME: u32 = 0x2;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const PROCESS_VM_READ: u32 = 0x10;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const SEM_FAILCRITICALERRORS: u32 = 0x1;
const SEM_NOGPFAULTERRORBOX: u32 = 0x2;

/// At most this many processes of a job are measured, which is more than an honest program starts.
const MAX_LISTED: usize = 256;

#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    io: [u64; 6],
    memory_limits: [usize; 2],
    peak_process_memory: usize,
    peak_job_memory: usize,
}

#[repr(C)]
#[derive(Default)]
struct Accounting {
    /// Times are in units of 100 ns.
    user_time: i64,
    kernel_time: i64,
    period_times: [i64; 2],
    page_faults: u32,
    total_processes: u32,
    rest: [u32; 2],
}

#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_LISTED],
}

#[repr(C)]
#[derive(Default)]
struct ThreadEntry {
    size: u32,
    usage: u32,
    thread: u32,
    owner: u32,
    rest: [u32; 3],
}

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    working_set: usize,
    quotas: [usize; 4],
    private: usize,
    peak_private: usize,
}

// SAFETY: the signatures are those of kernel32. Those marked `safe` take only numbers.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn CreateToolhelp32Snapshot(flags: u32, process: u32) -> Handle;
    safe fn GetCurrentProcess() -> Handle;
    safe fn OpenProcess(access: u32, inherit: Bool, process: u32) -> Handle;
    safe fn OpenThread(access: u32, inherit: Bool, thread: u32) -> Handle;
    safe fn SetErrorMode(mode: u32) -> u32;
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> Bool;
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> Handle;
    fn GetConsoleMode(console: Handle, mode: *mut u32) -> Bool;
    fn K32GetProcessMemoryInfo(process: Handle, counters: *mut MemoryCounters, size: u32) -> Bool;
    fn QueryInformationJobObject(
        job: Handle,
        class: i32,
        data: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> Bool;
    fn ResumeThread(thread: Handle) -> u32;
    fn SetConsoleCtrlHandler(
        handler: Option<unsafe extern "system" fn(u32) -> Bool>,
        add: Bool,
    ) -> Bool;
    fn SetConsoleMode(console: Handle, mode: u32) -> Bool;
    fn SetInformationJobObject(job: Handle, class: i32, data: *const c_void, size: u32) -> Bool;
    fn TerminateJobObject(job: Handle, code: u32) -> Bool;
    fn Thread32First(snapshot: Handle, entry: *mut ThreadEntry) -> Bool;
    fn Thread32Next(snapshot: Handle, entry: *mut ThreadEntry) -> Bool;
}

/// A set of processes, which all that they start joins. Closing it ends them.
pub struct Job(OwnedHandle);

/// What all the processes of a job have used, those that have ended included.
pub struct Totals {
    /// This is `None` where the system keeps no count, as under Wine.
    pub cpu: Option<Duration>,
    pub processes: usize,
    /// The most that one of them was granted, whether it used it or not.
    pub peak_granted: Size,
}

impl Job {
    pub fn new() -> io::Result<Job> {
        // SAFETY: both arguments may be null.
        let job = Job(own(unsafe { CreateJobObjectW(ptr::null(), ptr::null()) })?);
        let mut limits = ExtendedLimits::default();
        limits.basic.flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let data = (&raw const limits).cast();
        let size = size_of_val(&limits) as u32;
        // SAFETY: the handle is open, and the data has the layout and the size of its class.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), EXTENDED_LIMIT_INFORMATION, data, size)
        })?;
        Ok(job)
    }

    pub fn add(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) })
    }

    /// Puts `judge` itself in the job, which then stays open for as long as `judge` lives.
    pub fn hold_this_process(self) {
        // SAFETY: both handles are open.
        unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), GetCurrentProcess()) };
        mem::forget(self);
    }

    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    pub fn totals(&self) -> Totals {
        let used = self.query(BASIC_ACCOUNTING_INFORMATION, Accounting::default());
        let limits = self.query(EXTENDED_LIMIT_INFORMATION, ExtendedLimits::default());
        let cpu = Duration::from_nanos(100 * (used.user_time + used.kernel_time) as u64);
        // No process runs without a page fault.
        let is_counted = used.page_faults > 0 || !cpu.is_zero();
        Totals {
            cpu: if is_counted { Some(cpu) } else { None },
            processes: used.total_processes as usize,
            peak_granted: Size(limits.peak_process_memory as u64),
        }
    }

    pub fn process_ids(&self) -> Vec<u32> {
        let empty = ProcessList { assigned: 0, listed: 0, ids: [0; MAX_LISTED] };
        let list = self.query(BASIC_PROCESS_ID_LIST, empty);
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// Asks for one class of facts about the job. `data` comes back as it was if that fails.
    fn query<T>(&self, class: i32, mut data: T) -> T {
        let place = (&raw mut data).cast();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, at most `size` bytes are written, and every `T` that is
        // passed here is made of integers alone.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, place, size, ptr::null_mut())
        };
        data
    }
}

/// Lets a child that was created suspended run. The standard library keeps no handle to its
/// thread, so it is looked for among those of the system.
pub fn resume(child: &Child) -> io::Result<()> {
    let snapshot = own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
    let mut entry = ThreadEntry { size: size_of::<ThreadEntry>() as u32, ..ThreadEntry::default() };
    // SAFETY: the handles are open, and `entry` has the layout of `THREADENTRY32` and its size.
    unsafe {
        check(Thread32First(snapshot.as_raw_handle(), &mut entry))?;
        while entry.owner != child.id() {
            check(Thread32Next(snapshot.as_raw_handle(), &mut entry))?;
        }
        let thread = own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.thread))?;
        check((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

pub fn open_process(id: u32) -> Option<OwnedHandle> {
    own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, id)).ok()
}

pub struct Memory {
    pub peak: Size,
    /// What is resident now, less the libraries that it shares, as near as can be told.
    pub own: Size,
}

pub fn memory_of(process: BorrowedHandle) -> Option<Memory> {
    let mut counters = MemoryCounters::default();
    let size = size_of::<MemoryCounters>() as u32;
    // SAFETY: the handle is open, and `counters` has the layout of `PROCESS_MEMORY_COUNTERS`.
    check(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) }).ok()?;
    let MemoryCounters { peak_working_set, working_set, private, .. } = counters;
    if peak_working_set == 0 {
        return None;
    }
    Some(Memory { peak: Size(peak_working_set as u64), own: Size(working_set.min(private) as u64) })
}

/// Has `handler` called, on a thread of its own, for Ctrl-C and for the closing of the console.
pub fn on_interrupt(handler: extern "system" fn(u32) -> Bool) -> io::Result<()> {
    // SAFETY: the handler is a safe function of the right type.
    check(unsafe { SetConsoleCtrlHandler(Some(handler), 1) })
}

/// Keeps a crash or a missing DLL from opening a window that waits for a click, in children too.
pub fn hide_error_windows() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

/// Asks a console to follow colour codes, and says whether it will.
pub fn enable_colour(console: impl AsHandle) -> bool {
    let console = console.as_handle().as_raw_handle();
    let mut mode = 0;
    // SAFETY: the handle is open, and `mode` outlives the call.
    unsafe {
        GetConsoleMode(console, &mut mode) != 0
            && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    }
}

/// Takes charge of the handle that a call has just made, or gives the error of that call.
fn own(handle: Handle) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle as isize != -1).into())?;
    // SAFETY: the handle is valid and new, so nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(result: Bool) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
