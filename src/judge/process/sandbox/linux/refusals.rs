//! The system calls that a program may not make, because Landlock would let them through.

use super::filter::{Condition, Refusal, Reply};
use super::landlock::Version;
use super::numbers::*;

const ALWAYS_REFUSED: [(&[Call], Reply); 4] = [
    (FORBIDDEN, Reply::NotPermitted),
    // A library that copies a file also sets its mode and its times. A filter cannot see whose file
    // it is, so these succeed and change nothing.
    (&[CHMOD, FCHMOD, FCHMODAT, UTIME, UTIMES, FUTIMESAT, UTIMENSAT], Reply::Success),
    (
        &[SETXATTR, LSETXATTR, FSETXATTR, REMOVEXATTR, LREMOVEXATTR, FREMOVEXATTR],
        Reply::NotSupported,
    ),
    // A file in memory counts in no limit. A filter cannot see the flags of the other two.
    (&[MEMFD_CREATE, MEMFD_SECRET, OPENAT2, CLONE3], Reply::NoSuchCall),
];

const FORBIDDEN: &[Call] = &[
    // Sockets, and `io_uring`, whose requests pass no filter.
    SOCKET,
    BIND,
    IO_URING_SETUP,
    IO_URING_ENTER,
    IO_URING_REGISTER,
    // A file's owner.
    CHOWN,
    FCHOWN,
    LCHOWN,
    FCHOWNAT,
    // System V IPC, message queues and keyrings, which outlive a run.
    SHMGET,
    SHMAT,
    SHMCTL,
    SEMGET,
    SEMOP,
    SEMTIMEDOP,
    SEMCTL,
    MSGGET,
    MSGSND,
    MSGRCV,
    MSGCTL,
    MQ_OPEN,
    MQ_UNLINK,
    ADD_KEY,
    REQUEST_KEY,
    KEYCTL,
    // A watch on the temporary folder would tell the names of other runs' folders.
    INOTIFY_ADD_WATCH,
    FANOTIFY_MARK,
    // A process that left its group could outlive its run.
    SETSID,
    SETPGID,
    // This could slow down another student's program.
    IOPRIO_SET,
    // This opens a file without its path.
    OPEN_BY_HANDLE_AT,
    // These reach parts of the kernel that no exercise needs.
    UNSHARE,
    SETNS,
    BPF,
    PERF_EVENT_OPEN,
    USERFAULTFD,
];

/// These take a process first. They are allowed with 0, which is the caller.
const ONLY_ON_ITSELF: [Call; 5] =
    [PRLIMIT64, SCHED_SETAFFINITY, SCHED_SETPARAM, SCHED_SETSCHEDULER, SCHED_SETATTR];

/// These take the process that gets a signal first. `abort` sends one to the program itself.
const SIGNALS: [Call; 5] = [KILL, TKILL, TGKILL, RT_SIGQUEUEINFO, RT_TGSIGQUEUEINFO];

/// Each call that opens a file, with the place of its flags among the arguments.
const OPENINGS: [(Call, u32); 2] = [(OPEN, 1), (OPENAT, 2)];

const WHOLE: u32 = u32::MAX;
const AF_UNIX: u32 = 1;
const SOCK_TYPE_MASK: u32 = 0xf;
const SOCK_STREAM: u32 = 1;
const SOCK_SEQPACKET: u32 = 5;
const O_ACCMODE: u32 = 3;
const O_TRUNC: u32 = 0o1000;
/// These are the `CLONE_NEW` flags, which do what `unshare` does, and `CLONE_PARENT`.
const CLONE_AWAY: u32 = 0x7e02_8000;
const F_SETOWN: u32 = 8;
const F_SETOWN_EX: u32 = 15;

/// `TCGETS`, `TIOCGWINSZ`, `FIONREAD`, `FIONBIO`, `FIONCLEX` and `FIOCLEX` change no file. Other
/// requests can, as that of `chattr` does.
const HARMLESS_REQUESTS: &[u32] = &[0x5401, 0x5413, 0x541b, 0x5421, 0x5450, 0x5451];

/// `FICLONE` and `FICLONERANGE` copy a file by sharing its blocks. A library makes a plain copy only
/// if it is told that the file system cannot do that.
const CLONING_REQUESTS: &[u32] = &[0x4004_9409, 0x4020_940d];

/// Lists the refusals that this version of Landlock needs beside it.
pub fn on(version: Version) -> Vec<Refusal> {
    let is_one_of = |argument, mask, values| Condition::IsOneOf { argument, mask, values };
    let is_none_of = |argument, mask, values| Condition::IsNoneOf { argument, mask, values };
    let is_null = |argument| is_one_of(argument, WHOLE, &[0]);

    // Python's `Path.touch` sets the time to now by a path, and creates the file only if that fails.
    let mut refusals = vec![
        Refusal { call: UTIMENSAT, condition: is_null(1), reply: Reply::Success },
        Refusal { call: UTIMENSAT, condition: is_null(2), reply: Reply::NotPermitted },
    ];
    let clones = is_one_of(1, WHOLE, CLONING_REQUESTS);
    refusals.push(Refusal { call: IOCTL, condition: clones, reply: Reply::NotSupported });
    for (calls, reply) in ALWAYS_REFUSED {
        for &call in calls {
            refusals.push(Refusal { call, condition: Condition::Always, reply });
        }
    }

    let mut refuse =
        |call, condition| refusals.push(Refusal { call, condition, reply: Reply::NotPermitted });
    refuse(CLONE, is_none_of(0, CLONE_AWAY, &[0]));
    for call in ONLY_ON_ITSELF {
        refuse(call, is_none_of(0, WHOLE, &[0]));
    }
    // This takes a kind of id and then the id. Two zeros are the caller.
    refuse(SETPRIORITY, is_none_of(0, WHOLE, &[0]));
    refuse(SETPRIORITY, is_none_of(1, WHOLE, &[0]));
    // A pair of datagram sockets could still send to any address.
    refuse(SOCKETPAIR, is_none_of(0, WHOLE, &[AF_UNIX]));
    refuse(SOCKETPAIR, is_none_of(1, SOCK_TYPE_MASK, &[SOCK_STREAM, SOCK_SEQPACKET]));
    refuse(IOCTL, is_none_of(1, WHOLE, HARMLESS_REQUESTS));
    for (call, flags) in OPENINGS {
        // This mode neither reads nor writes, so Landlock lets it open any file or device.
        refuse(call, is_one_of(flags, O_ACCMODE, &[O_ACCMODE]));
    }

    if version < Version::WITH_TRUNCATION {
        refuse(TRUNCATE, Condition::Always);
        for (call, flags) in OPENINGS {
            // Linux empties even a file that is opened only for reading.
            refuse(call, is_one_of(flags, O_ACCMODE | O_TRUNC, &[O_TRUNC]));
        }
    }
    if version < Version::WITH_SIGNALS {
        for call in SIGNALS {
            refuse(call, Condition::IsForAnotherProcess);
        }
        refuse(PIDFD_SEND_SIGNAL, Condition::Always);
        // The owner of a descriptor gets a signal when it is ready.
        refuse(FCNTL, is_one_of(1, WHOLE, &[F_SETOWN, F_SETOWN_EX]));
    }
    refusals
}
