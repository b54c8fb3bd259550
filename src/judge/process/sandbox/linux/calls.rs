//! The system calls of the sandbox, each behind a safe function. This is its only `unsafe` code.
//!
//! The layouts and the numbers are those of Linux's own headers. The layouts are the same on both
//! processors.

#![allow(unsafe_code)]

use super::filter::{Filter, Instruction};
use super::numbers::{
    CAPSET, CLOSE_RANGE, Call, LANDLOCK_ADD_RULE, LANDLOCK_CREATE_RULESET, LANDLOCK_RESTRICT_SELF,
    O_PATH, OPENAT, PRCTL, READ_FILE, SECCOMP,
};
use std::ffi::{c_int, c_long};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::sync::Arc;

const LANDLOCK_CREATE_RULESET_VERSION: usize = 1;
const LANDLOCK_RULE_PATH_BENEATH: usize = 1;
const PR_SET_NO_NEW_PRIVS: usize = 38;
const CLOSE_RANGE_CLOEXEC: usize = 4;
const SECCOMP_SET_MODE_FILTER: usize = 1;
/// Without this, kernels before 5.16 slow a filtered program down, against Spectre.
const SECCOMP_FILTER_FLAG_SPEC_ALLOW: usize = 4;
const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
const CAP_DAC_READ_SEARCH: u32 = 1 << 2;

/// An older kernel takes this too, if the fields that it does not know are 0.
#[repr(C)]
struct RulesetAttributes {
    handled_access_fs: u64,
    handled_access_net: u64,
    scoped: u64,
}

#[repr(C, packed)]
struct PathBeneath {
    allowed_access: u64,
    parent_fd: c_int,
}

#[repr(C)]
struct FilterProgram {
    length: u16,
    instructions: *const Instruction,
}

#[repr(C)]
struct CapabilityHeader {
    version: u32,
    pid: c_int,
}

#[repr(C)]
#[derive(Default)]
struct Capabilities {
    effective: u32,
    permitted: u32,
    inheritable: u32,
}

// SAFETY: the signature is the C library's.
unsafe extern "C" {
    fn syscall(number: c_long, ...) -> c_long;
}

/// Makes a system call. Each address among the arguments must lead to what the call expects.
unsafe fn call(call: Call, [first, second, third]: [usize; 3]) -> io::Result<c_long> {
    let number = c_long::from(call.number());
    // SAFETY: the caller answers for the arguments. Some calls want their unused ones to be 0.
    let result = unsafe { syscall(number, first, second, third, 0_usize, 0_usize) };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

fn address<T>(value: &T) -> usize {
    (&raw const *value).expose_provenance()
}

pub fn landlock_version() -> io::Result<u32> {
    // SAFETY: with this flag, the call takes no address.
    let version = unsafe { call(LANDLOCK_CREATE_RULESET, [0, 0, LANDLOCK_CREATE_RULESET_VERSION]) };
    Ok(version? as u32)
}

pub fn create_ruleset(rights: u64, scopes: u64) -> io::Result<OwnedFd> {
    let attributes =
        RulesetAttributes { handled_access_fs: rights, handled_access_net: 0, scoped: scopes };
    let arguments = [address(&attributes), size_of_val(&attributes), 0];
    // SAFETY: `attributes` outlives the call. The descriptor is new, so nothing else owns it.
    unsafe { Ok(OwnedFd::from_raw_fd(call(LANDLOCK_CREATE_RULESET, arguments)? as c_int)) }
}

pub fn add_rule(ruleset: &OwnedFd, file: RawFd, rights: u64) -> io::Result<()> {
    let rule = PathBeneath { allowed_access: rights, parent_fd: file };
    let arguments = [ruleset.as_raw_fd() as usize, LANDLOCK_RULE_PATH_BENEATH, address(&rule)];
    // SAFETY: `rule` outlives the call, which only looks at the two descriptors.
    unsafe { call(LANDLOCK_ADD_RULE, arguments) }?;
    Ok(())
}

/// Has the new process confine itself before it loads its program. If it cannot, nothing is run.
pub fn confine_before_start(
    command: &mut Command,
    own_files: Arc<OwnedFd>,
    public_files: Arc<OwnedFd>,
    mut filter: Filter,
) {
    let confine = move || {
        close_inherited_files()?;
        // This fails only where there is no `/proc`, and then there is nothing to allow.
        let _ = allow_own_memory_map(&own_files);
        give_up_privileges()?;
        // The kernel copies the earlier rules for each new set, so the short one goes first.
        obey_ruleset(&own_files)?;
        obey_ruleset(&public_files)?;
        obey_filter(filter.for_process(process::id()))
    };
    // SAFETY: between `fork` and `exec` this makes only system calls, on memory that it owns. It
    // allocates nothing and takes no lock.
    unsafe { command.pre_exec(confine) };
}

/// A file that the teacher's shell left open would pass by every rule.
fn close_inherited_files() -> io::Result<()> {
    let after_stderr = 3;
    // SAFETY: the call takes only numbers, and the descriptors stay open until `exec`.
    unsafe { call(CLOSE_RANGE, [after_stderr, u32::MAX as usize, CLOSE_RANGE_CLOEXEC]) }?;
    Ok(())
}

/// glibc reads the size of the stack from this file, and without that Python 3.14 uses only 4 MB.
/// Each process has its own, so only the new process can make the rule. The file stays open, since
/// the kernel could else replace it with a fresh one that has no rule.
fn allow_own_memory_map(ruleset: &OwnedFd) -> io::Result<()> {
    let path = c"/proc/self/maps".as_ptr().expose_provenance();
    // SAFETY: the path ends in a NUL. It is absolute, so the first argument is not used.
    let file = unsafe { call(OPENAT, [0, path, O_PATH as usize]) }?;
    add_rule(ruleset, file as RawFd, READ_FILE)
}

/// Root keeps only its right to read, within the rules. Its tools may be in another user's home.
fn give_up_privileges() -> io::Result<()> {
    // SAFETY: this option takes only numbers.
    unsafe { call(PRCTL, [PR_SET_NO_NEW_PRIVS, 1, 0]) }?;
    // Any other user does not have that right, and so cannot keep it.
    keep_capabilities(CAP_DAC_READ_SEARCH).or_else(|_| keep_capabilities(0))
}

fn keep_capabilities(kept: u32) -> io::Result<()> {
    let header = CapabilityHeader { version: CAPABILITY_VERSION_3, pid: 0 };
    let first_32 = Capabilities { effective: kept, permitted: kept, inheritable: 0 };
    let all = [first_32, Capabilities::default()];
    // SAFETY: both values have the layouts of this version, which the kernel only reads.
    unsafe { call(CAPSET, [address(&header), address(&all), 0]) }?;
    Ok(())
}

fn obey_ruleset(ruleset: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call takes only numbers, and the descriptor is open.
    unsafe { call(LANDLOCK_RESTRICT_SELF, [ruleset.as_raw_fd() as usize, 0, 0]) }?;
    Ok(())
}

fn obey_filter(instructions: &[Instruction]) -> io::Result<()> {
    let length = instructions.len() as u16;
    let program = FilterProgram { length, instructions: instructions.as_ptr() };
    let arguments = [SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, address(&program)];
    // SAFETY: `program` and its instructions outlive the call.
    unsafe { call(SECCOMP, arguments) }?;
    Ok(())
}
