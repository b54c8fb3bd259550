//! The numbers of system calls on x86-64 and on aarch64, from Linux's `asm/unistd.h`, and the flags
//! that several files give to them.
//!
//! `.ci/platforms` checks both columns against the `libc` crate.

/// Gives the number for this processor.
const fn either(x86_64: u32, aarch64: u32) -> Call {
    Call(Some(if cfg!(target_arch = "x86_64") { x86_64 } else { aarch64 }))
}

/// A newer processor has only the later forms of some calls, such as `openat` for `open`.
const fn only_x86_64(number: u32) -> Call {
    Call(if cfg!(target_arch = "x86_64") { Some(number) } else { None })
}

/// The number of a call, if this processor has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call(pub Option<u32>);

impl Call {
    /// Gives the number of a call that the processor is known to have.
    pub const fn number(self) -> u32 {
        self.0.expect("this processor has the call")
    }
}

/// A file that is opened in this way is only named, and not read.
pub const O_PATH: i32 = 0o10_000_000;
/// This is Landlock's right to read a file.
pub const READ_FILE: u64 = 1 << 2;

/// This is how a filter is told the processor: `AUDIT_ARCH_X86_64` or `AUDIT_ARCH_AARCH64`.
pub const PROCESSOR: u32 = if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 };

/// The numbers stop after this call, and go on at `PIDFD_SEND_SIGNAL`.
pub const LAST_BEFORE_GAP: Call = if cfg!(target_arch = "x86_64") { RSEQ } else { KEXEC_FILE_LOAD };

pub const OPEN: Call = only_x86_64(2);
pub const IOCTL: Call = either(16, 29);
pub const SHMGET: Call = either(29, 194);
pub const SHMAT: Call = either(30, 196);
pub const SHMCTL: Call = either(31, 195);
pub const SOCKET: Call = either(41, 198);
pub const BIND: Call = either(49, 200);
pub const SOCKETPAIR: Call = either(53, 199);
pub const CLONE: Call = either(56, 220);
pub const KILL: Call = either(62, 129);
pub const SEMGET: Call = either(64, 190);
pub const SEMOP: Call = either(65, 193);
pub const SEMCTL: Call = either(66, 191);
pub const MSGGET: Call = either(68, 186);
pub const MSGSND: Call = either(69, 189);
pub const MSGRCV: Call = either(70, 188);
pub const MSGCTL: Call = either(71, 187);
pub const FCNTL: Call = either(72, 25);
pub const TRUNCATE: Call = either(76, 45);
pub const CHMOD: Call = only_x86_64(90);
pub const FCHMOD: Call = either(91, 52);
pub const CHOWN: Call = only_x86_64(92);
pub const FCHOWN: Call = either(93, 55);
pub const LCHOWN: Call = only_x86_64(94);
pub const SETPGID: Call = either(109, 154);
pub const SETSID: Call = either(112, 157);
pub const CAPSET: Call = either(126, 91);
pub const RT_SIGQUEUEINFO: Call = either(129, 138);
pub const UTIME: Call = only_x86_64(132);
pub const SETPRIORITY: Call = either(141, 140);
pub const SCHED_SETPARAM: Call = either(142, 118);
pub const SCHED_SETSCHEDULER: Call = either(144, 119);
pub const PRCTL: Call = either(157, 167);
pub const SETXATTR: Call = either(188, 5);
pub const LSETXATTR: Call = either(189, 6);
pub const FSETXATTR: Call = either(190, 7);
pub const REMOVEXATTR: Call = either(197, 14);
pub const LREMOVEXATTR: Call = either(198, 15);
pub const FREMOVEXATTR: Call = either(199, 16);
pub const TKILL: Call = either(200, 130);
pub const SCHED_SETAFFINITY: Call = either(203, 122);
pub const SEMTIMEDOP: Call = either(220, 192);
pub const TGKILL: Call = either(234, 131);
pub const UTIMES: Call = only_x86_64(235);
pub const MQ_OPEN: Call = either(240, 180);
pub const MQ_UNLINK: Call = either(241, 181);
pub const ADD_KEY: Call = either(248, 217);
pub const REQUEST_KEY: Call = either(249, 218);
pub const KEYCTL: Call = either(250, 219);
pub const IOPRIO_SET: Call = either(251, 30);
pub const INOTIFY_ADD_WATCH: Call = either(254, 27);
pub const OPENAT: Call = either(257, 56);
pub const FCHOWNAT: Call = either(260, 54);
pub const FUTIMESAT: Call = only_x86_64(261);
pub const FCHMODAT: Call = either(268, 53);
pub const UNSHARE: Call = either(272, 97);
pub const UTIMENSAT: Call = either(280, 88);
pub const RT_TGSIGQUEUEINFO: Call = either(297, 240);
pub const PERF_EVENT_OPEN: Call = either(298, 241);
pub const FANOTIFY_MARK: Call = either(301, 263);
pub const PRLIMIT64: Call = either(302, 261);
pub const OPEN_BY_HANDLE_AT: Call = either(304, 265);
pub const SETNS: Call = either(308, 268);
pub const SCHED_SETATTR: Call = either(314, 274);
pub const SECCOMP: Call = either(317, 277);
pub const MEMFD_CREATE: Call = either(319, 279);
pub const KEXEC_FILE_LOAD: Call = either(320, 294);
pub const BPF: Call = either(321, 280);
pub const USERFAULTFD: Call = either(323, 282);
pub const RSEQ: Call = either(334, 293);
pub const PIDFD_SEND_SIGNAL: Call = either(424, 424);
pub const IO_URING_SETUP: Call = either(425, 425);
pub const IO_URING_ENTER: Call = either(426, 426);
pub const IO_URING_REGISTER: Call = either(427, 427);
pub const CLONE3: Call = either(435, 435);
pub const CLOSE_RANGE: Call = either(436, 436);
pub const OPENAT2: Call = either(437, 437);
pub const LANDLOCK_CREATE_RULESET: Call = either(444, 444);
pub const LANDLOCK_ADD_RULE: Call = either(445, 445);
pub const LANDLOCK_RESTRICT_SELF: Call = either(446, 446);
pub const MEMFD_SECRET: Call = either(447, 447);
pub const SET_MEMPOLICY_HOME_NODE: Call = either(450, 450);
