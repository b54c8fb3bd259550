mod check {
    use libc as them;
    use std::ffi::{c_int, c_void};
    use std::mem::offset_of;

    same_numbers!(SIGHUP, SIGINT, SIGQUIT, SIGKILL, SIGTERM, SIGCHLD, SIGCONT, SIGSTOP, SIGTSTP);
    same_numbers!(SIGXFSZ, SIG_DFL, SIG_IGN, POLLIN, WNOHANG, RLIMIT_CPU, RLIMIT_STACK, RUSAGE_SELF);
    same_numbers!(RLIMIT_FSIZE, RLIMIT_CORE);
    same_numbers!(P_PID, WEXITED, WNOWAIT, CLD_EXITED, CLD_KILLED, CLD_DUMPED);
    same_fields!(SignalInfo = siginfo_t: si_signo = si_signo, si_code = si_code);
    const _: () = assert!(size_of::<super::SignalInfo>() >= size_of::<them::siginfo_t>());
    const _: () = assert!(align_of::<super::SignalInfo>() >= align_of::<them::siginfo_t>());
    same_layout!(PollFd = pollfd: fd = fd, events = events, revents = revents);
    same_layout!(Timeval = timeval: tv_sec = tv_sec, tv_usec = tv_usec);
    same_layout!(Rusage = rusage: ru_utime = ru_utime, ru_stime = ru_stime, ru_maxrss = ru_maxrss);
    same_layout!(Rlimit = rlimit: rlim_cur = rlim_cur, rlim_max = rlim_max);
    const _: fn(super::Microseconds) -> them::suseconds_t = |same| same;

    // glibc makes the resource and the kind of id unsigned enums, which are passed as an `int` is.
    same_signatures! { "C"
        getuid() -> u32;
        kill(c_int, c_int) -> c_int;
        nice(c_int) -> c_int;
        raise(c_int) -> c_int;
        getrlimit(_, *mut _) -> c_int;
        getrusage(c_int, *mut _) -> c_int;
        poll(*mut _, them::nfds_t, c_int) -> c_int;
        setrlimit(_, *const _) -> c_int;
        signal(c_int, usize) -> usize;
        wait4(c_int, *mut c_int, c_int, *mut _) -> c_int;
        waitid(_, them::id_t, *mut _, c_int) -> c_int;
        write(c_int, *const c_void, usize) -> isize;
    }

    #[cfg(target_os = "linux")]
    fn linux() {
        use super::linux as ours;
        const { assert!(ours::SYS_PIDFD_OPEN == them::SYS_pidfd_open) };
        const { assert!(ours::PR_SET_CHILD_SUBREAPER == them::PR_SET_CHILD_SUBREAPER) };
        const { assert!(ours::MFD_CLOEXEC == them::MFD_CLOEXEC) };
        const { assert!(ours::F_SETPIPE_SZ == them::F_SETPIPE_SZ) };
        const { assert!(ours::PRIO_PGRP as i64 == them::PRIO_PGRP as i64) };
        let _: [unsafe extern "C" fn(_, them::id_t, c_int) -> c_int; 1] = [ours::setpriority];
        let _: [unsafe extern "C" fn(_, them::id_t, c_int) -> c_int; 1] = [them::setpriority];
        let _ = ([ours::fcntl, them::fcntl], [ours::memfd_create, them::memfd_create]);
        let _ = ([ours::prctl, them::prctl], [ours::syscall, them::syscall]);
    }
}
