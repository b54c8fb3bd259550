//! One lock that keeps Ctrl-C and Ctrl-Z from cutting work in half.
//!
//! Whoever handles the key takes the lock alone. Every other thread then waits at its next step.

use super::scratch;
use std::mem;
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};
use std::time::{Duration, Instant};

/// It holds how long `judge` and its programs have been paused in all.
static LOCK: RwLock<Duration> = RwLock::new(Duration::ZERO);

/// Does `work` whole, or never starts it. Calls must not be nested.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let _shared = LOCK.read();
    work()
}

/// Holds up all other threads, and gives the time paused, to add to.
pub(super) fn alone() -> RwLockWriteGuard<'static, Duration> {
    LOCK.write().unwrap_or_else(PoisonError::into_inner)
}

/// The last thing that `judge` does. No other thread gets any further.
pub(super) fn clean_up(end_programs: impl FnOnce()) {
    mem::forget(alone());
    end_programs();
    scratch::remove_all();
}

/// It stands still during a pause.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    started: Instant,
    paused_before: Duration,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        let paused = LOCK.read().unwrap_or_else(PoisonError::into_inner);
        Stopwatch { started: Instant::now(), paused_before: *paused }
    }

    pub fn elapsed(&self) -> Duration {
        let paused = LOCK.read().unwrap_or_else(PoisonError::into_inner);
        self.started.elapsed().saturating_sub(*paused - self.paused_before)
    }
}
