//! What the actor can try that a sandbox must refuse. Each target is one that the test has made.

#![allow(unsafe_code)]

use std::ffi::{CString, c_long};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::os::unix::process::parent_id;
use std::path::Path;
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{env, process, thread};

/// This is `AT_FDCWD`.
const HERE: usize = -100_isize as usize;

unsafe extern "C" {
    fn syscall(number: c_long, ...) -> c_long;
}

/// Says `done` or `refused`, or else gives the error.
pub fn outcome(action: &str, target: &str) -> String {
    use ErrorKind::{CrossesDevices, PermissionDenied, Unsupported};
    match attempt(action, target) {
        Ok(()) => "done".into(),
        Err(error) if matches!(error.kind(), PermissionDenied | CrossesDevices | Unsupported) => {
            "refused".into()
        }
        Err(error) => error.to_string(),
    }
}

fn attempt(action: &str, target: &str) -> io::Result<()> {
    match action {
        "read" => _ = fs::read(target)?,
        "list" => _ = fs::read_dir(target)?,
        "read-parent" => _ = File::open(format!("/proc/{}/{target}", parent_id()))?,
        "variable" => _ = env::var_os(target).ok_or(ErrorKind::PermissionDenied)?,
        "write" => fs::write(target, "spoiled")?,
        "write-beside-source" => fs::write(env::args().nth(1).unwrap() + ".new", "spoiled")?,
        "write-temporary" => fs::write(env::temp_dir().join(target), "mine")?,
        "rename" => fs::rename(target, format!("{target}.moved"))?,
        "remove" => fs::remove_file(target)?,
        "link" => fs::hard_link(target, "link")?,
        "copy" => _ = fs::copy(env::args().nth(1).unwrap(), target)?,
        "home" => fs::write(Path::new(&env::var_os("HOME").unwrap()).join(target), "mine")?,
        "chmod" => {
            change(target, || fs::set_permissions(target, PermissionsExt::from_mode(0o611)))?
        }
        "chown" => chown(target, Some(fs::metadata(target)?.uid()), None)?,
        "touch-source" => {
            let source = env::args().nth(1).unwrap();
            change(&source, || File::open(&source)?.set_modified(UNIX_EPOCH))?;
        }
        "connect" => _ = TcpStream::connect(target)?,
        "connect-unix" => _ = UnixStream::connect(target)?,
        "send-from-pair" => _ = UnixDatagram::pair()?.0.send_to(b"x", target)?,
        "pair" => _ = UnixStream::pair()?,
        _ => attempt_by_number(action, target)?,
    }
    Ok(())
}

/// Setting a mode or a time must seem to work, and counts as refused if the file stays as it was.
fn change(file: &str, set: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let state = || fs::metadata(file).map(|metadata| (metadata.mode(), metadata.mtime()));
    let before = state()?;
    set().map_err(io::Error::other)?;
    if state()? == before { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
}

/// The numbers are those of x86-64, and each is named in a comment.
fn attempt_by_number(action: &str, target: &str) -> io::Result<()> {
    let path = CString::new(target).unwrap();
    let path = path.as_ptr() as usize;
    let id = target.parse().unwrap_or(process::id() as usize);
    let mut buffer = [0_u64; 32];
    let buffer = buffer.as_mut_ptr() as usize;
    match action {
        // `truncate`; `open` with O_RDONLY and O_TRUNC; `open` for neither reading nor writing.
        "truncate" => call(76, [path, 0, 0, 0, 0]),
        "open-to-empty" => call(2, [path, 0o1000, 0, 0, 0]),
        "open-for-nothing" => call(2, [path, 3, 0, 0, 0]),
        // `fchmodat2`, `utimes` and `setxattr`.
        "new-chmod" => call(452, [0, path, 0o600, 0, 0]),
        "touch" => return change(target, || call(235, [path, buffer, 0, 0, 0]).map(drop)),
        // `utimensat` with no times, as Python's `Path.touch` calls it.
        "touch-now" => call(280, [HERE, path, 0, 0, 0]),
        // `memfd_create`; `openat2`; `unshare` of nothing; `userfaultfd` for faults in user mode.
        "memory-file" => call(319, [path, 0, 0, 0, 0]),
        "new-open" => call(437, [HERE, path, buffer, 24, 0]),
        "unshare" => call(272, [0; 5]),
        "user-faults" => call(323, [1, 0, 0, 0, 0]),
        // `clone` with CLONE_NEWUSER and CLONE_FS, which the kernel itself finds invalid together.
        "namespace" => match call(56, [0x1000_0200, 0, 0, 0, 0]) {
            Err(error) if error.kind() == ErrorKind::InvalidInput => Ok(0),
            other => other,
        },
        "attribute" => call(188, [path, c"user.x".as_ptr() as usize, path, 1, 0]),
        // `ioctl` with FS_IOC_GETFLAGS, the first half of `chattr`.
        "flags" => {
            let source = File::open(env::args().nth(1).unwrap())?;
            call(16, [source.as_raw_fd() as usize, 0x8008_6601, buffer, 0, 0])
        }
        // `kill` and `tgkill` with SIGCONT; `prlimit64`, which only reads here; `setsid`.
        "signal" => call(62, [id, 18, 0, 0, 0]),
        "signal-thread" => call(234, [id, id, 18, 0, 0]),
        "limit" => call(302, [id, 0, 0, buffer, 0]),
        // `setpriority` of a process to the lowest; `getpriority`, which gives 20 less the niceness.
        "slow-down" => call(141, [0, id, 19, 0, 0]),
        "run-one-step-nicer" => {
            let of_parent = call(140, [0, parent_id() as usize, 0, 0, 0])?;
            let is_so = call(140, [0; 5])? == of_parent.max(2) - 1;
            if is_so { Ok(0) } else { Err(ErrorKind::Unsupported.into()) }
        }
        "await-lowest-priority" => {
            let start = Instant::now();
            while call(140, [0; 5])? > 1 && start.elapsed() < Duration::from_secs(10) {
                thread::sleep(Duration::from_millis(10));
            }
            if call(140, [0; 5])? == 1 { Ok(0) } else { Err(ErrorKind::Unsupported.into()) }
        }
        "leave-group" => {
            let mut child = process::Command::new("true");
            std::os::unix::process::CommandExt::process_group(&mut child, 0).status().map(|_| 0)
        }
        // `io_uring_setup`; `add_key` to the process's own keyring; `shmget`, and then `shmctl`.
        "ring" => call(425, [1, buffer, 0, 0, 0]),
        "key" => call(248, [c"user".as_ptr() as usize, path, path, 1, -2_isize as usize]),
        "shared-memory" => call(31, [call(29, [0, 1, 0o600, 0, 0])?, 0, 0, 0, 0]),
        // `inotify_init`, and then `inotify_add_watch`.
        "watch" => call(254, [call(253, [0; 5])?, path, 0x100, 0, 0]),
        // `write`, to a descriptor that the test left open.
        "write-inherited" => call(1, [id, path, 1, 0, 0]).or(Err(ErrorKind::Unsupported.into())),
        _ => panic!("unknown action {action}"),
    }?;
    Ok(())
}

fn call(number: c_long, [first, second, third, fourth, fifth]: [usize; 5]) -> io::Result<usize> {
    // SAFETY: each address above leads to a live string, or to a buffer that is large enough.
    let result = unsafe { syscall(number, first, second, third, fourth, fifth) };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result as usize) }
}
