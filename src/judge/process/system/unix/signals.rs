//! Ctrl-C, Ctrl-Z and their kin.
//!
//! The programs are in groups of their own, so a signal to `judge` does not reach them. A thread
//! passes it on, and then lets it take its usual effect. The handler only wakes that thread.

use super::calls::{self, Response, Signal};
use super::calls::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use super::{family, leaders};
use crate::process::{clean_up, interrupt};
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::thread;
use std::time::Instant;

static TO_THREAD: OnceLock<UnixStream> = OnceLock::new();
static CONTINUATIONS: AtomicU64 = AtomicU64::new(0);

pub fn set_up() -> io::Result<()> {
    let (sender, mut receiver) = UnixStream::pair()?;
    TO_THREAD.get_or_init(|| sender);
    thread::Builder::new().spawn(move || {
        let mut received = [0];
        while receiver.read_exact(&mut received).is_ok() {
            obey(received[0].into());
        }
    })?;
    // If a parent left this ignored, children would vanish with their exit status.
    calls::respond(SIGCHLD, Response::Default);
    // A handled signal is back to its default in a child, which an ignored one is not.
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGXFSZ] {
        calls::respond(signal, Response::Call(on_signal));
    }
    // `nohup`, or a shell with no job control, asks that these stay ignored.
    for signal in [SIGHUP, SIGTSTP] {
        if !calls::respond(signal, Response::Ignore) {
            calls::respond(signal, Response::Call(on_signal));
        }
    }
    Ok(())
}

/// How many times `judge` has gone on after a stop. SIGSTOP gives no other sign.
pub fn freezes() -> u64 {
    CONTINUATIONS.load(SeqCst)
}

extern "C" fn on_signal(signal: Signal) {
    match (signal, TO_THREAD.get()) {
        (SIGCONT, _) => _ = CONTINUATIONS.fetch_add(1, SeqCst),
        // The write that crossed `ulimit -f` returns an error instead.
        (SIGXFSZ, _) | (_, None) => {}
        (_, Some(thread)) => calls::write_byte(thread.as_fd(), signal as u8),
    }
}

fn obey(signal: Signal) {
    if signal != SIGTSTP {
        clean_up();
        calls::die_by(signal);
    }
    let mut paused = interrupt::alone();
    let start = Instant::now();
    let groups = leaders().iter().map(|leader| leader.group()).collect();
    let programs = [groups, family::all()].concat();
    programs.iter().for_each(|program| _ = program.send(SIGSTOP));
    calls::suffer(SIGTSTP);
    calls::respond(SIGTSTP, Response::Call(on_signal));
    programs.iter().for_each(|program| _ = program.send(SIGCONT));
    *paused += start.elapsed();
}
