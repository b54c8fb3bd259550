//! Keeps Ctrl-C, Ctrl-Z and the end of `judge` from cutting work in half.
//!
//! There is one lock. Ordinary threads share it for each short step that must be whole. The thread
//! that handles a key takes it alone, and every other thread then waits at its next step.

use super::{scratch, system};
use std::mem;
use std::sync::{Mutex, PoisonError, RwLock, RwLockWriteGuard};
use std::time::{Duration, Instant};

/// The value in the lock is how long `judge` and its programs have been paused in all.
static LOCK: RwLock<Duration> = RwLock::new(Duration::ZERO);

/// Does `work` whole, or never starts it. Calls must not be nested.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let _shared = LOCK.read();
    work()
}

/// Holds up all other threads until the guard is dropped. A pause adds its length to the guard.
pub(super) fn hold_other_threads() -> RwLockWriteGuard<'static, Duration> {
    LOCK.write().unwrap_or_else(PoisonError::into_inner)
}

type LastStep = Box<dyn FnOnce() + Send>;

static LAST_STEP: Mutex<Option<LastStep>> = Mutex::new(None);

/// Sets what to do if Ctrl-C ends `judge`, in place of what was set before. The programs and the
/// temporary folders are still there at that time.
pub fn on_interrupt(step: Option<LastStep>) {
    *LAST_STEP.lock().unwrap_or_else(PoisonError::into_inner) = step;
}

/// Ends every program and removes every temporary folder. No other thread gets any further.
pub(super) fn clean_up() {
    let mut last_step = LAST_STEP.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(step) = last_step.take() {
        step();
    }
    // A thread that was about to do the same work now waits in `on_interrupt`.
    mem::forget(last_step);
    mem::forget(hold_other_threads());
    system::end_all();
    scratch::remove_all();
}

/// Cleans up when it is dropped, which also happens in a panic. `main` holds it.
pub struct CleanUp;

impl Drop for CleanUp {
    fn drop(&mut self) {
        clean_up();
    }
}

/// A clock that stands still during a pause.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Scratch;
    use std::env;
    use std::process::Command;

    /// Cleaning up stops every other thread, so the test runs itself again in a new process.
    #[test]
    fn a_panic_leaves_no_temporary_folder() {
        if env::var_os("SHOULD_PANIC").is_some() {
            let _clean_up = CleanUp;
            mem::forget(Scratch::new().unwrap());
            panic!("on purpose");
        }
        let temporary = tempfile::TempDir::new().unwrap();
        let mut again = Command::new(env::current_exe().unwrap());
        again.arg("a_panic_leaves_no_temporary_folder").env("SHOULD_PANIC", "yes");
        again.env("TMPDIR", temporary.path()).env("TMP", temporary.path());
        let output = again.output().unwrap();
        assert!(output.stdout.escape_ascii().to_string().contains("on purpose"));
        assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    }
}
