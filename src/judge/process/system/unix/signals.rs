//! Ctrl-C, Ctrl-Z and similar signals.
//!
//! The programs are in groups of their own, so a signal to `judge` does not reach them. A thread
//! passes it on, and then lets it take its usual effect. The handler only wakes that thread.

use super::calls::{self, Response, Signal};
use super::calls::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use super::{family, leaders};
use crate::process::interrupt;
use std::io::{self, Read};
use std::os::unix::net::UnixStream;
use std::thread;
use std::time::Instant;

pub fn set_up() -> io::Result<()> {
    let (sender, receiver) = UnixStream::pair()?;
    calls::forward_signals_to(sender);
    thread::Builder::new().spawn(move || dispatch_signals(receiver))?;

    for signal in [SIGINT, SIGQUIT, SIGTERM] {
        calls::respond(signal, Response::Forward);
    }
    // `nohup`, or a shell with no job control, asks that these stay ignored.
    for signal in [SIGHUP, SIGTSTP] {
        let was_ignored = calls::respond(signal, Response::Ignore);
        if !was_ignored {
            calls::respond(signal, Response::Forward);
        }
    }
    calls::respond(SIGCONT, Response::Count);
    // A write that crosses `ulimit -f` then returns an error, which can be reported.
    calls::respond(SIGXFSZ, Response::Discard);
    // If a parent left this ignored, children would vanish with their exit status.
    calls::respond(SIGCHLD, Response::Default);
    Ok(())
}

/// Counts the times that `judge` has gone on after a stop. SIGSTOP gives no other sign.
pub fn freezes() -> u64 {
    calls::signals_counted()
}

fn dispatch_signals(mut receiver: UnixStream) {
    let mut received = [0];
    while receiver.read_exact(&mut received).is_ok() {
        let signal = Signal::from(received[0]);
        if signal == SIGTSTP {
            pause();
        } else {
            interrupt::clean_up();
            calls::exit_by_signal(signal);
        }
    }
}

/// Stops the programs, their clocks and `judge`, until the shell lets `judge` go on.
fn pause() {
    let mut total_pause = interrupt::hold_other_threads();
    let start = Instant::now();
    let mut programs: Vec<_> = leaders().iter().map(|leader| leader.group()).collect();
    programs.extend(family::all());
    for program in &programs {
        program.send(SIGSTOP);
    }
    calls::raise_with_default_effect(SIGTSTP);
    calls::respond(SIGTSTP, Response::Forward);
    for program in &programs {
        program.send(SIGCONT);
    }
    *total_pause += start.elapsed();
}
