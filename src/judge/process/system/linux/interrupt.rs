//! Ctrl-C and its kin.
//!
//! The programs are in groups of their own, so a signal to `judge` does not reach them. It is
//! put off until each has been ended, and then takes its usual effect.

use super::calls::{self, Signal};
use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI32, AtomicUsize};
use std::thread;

const NO_SIGNAL: Signal = 0;

static RECEIVED: AtomicI32 = AtomicI32::new(NO_SIGNAL);
static POSTPONEMENTS: AtomicUsize = AtomicUsize::new(0);

/// While one exists, a signal does not end `judge`. After a signal, dropping one never returns.
pub struct Postponement(());

impl Postponement {
    pub fn begin() -> Postponement {
        static SET_UP: Once = Once::new();
        SET_UP.call_once(|| calls::set_up_signals(on_signal));
        // Counted before the check, so that either this sees the signal or the handler sees this.
        POSTPONEMENTS.fetch_add(1, SeqCst);
        if is_pending() {
            drop(Postponement(()));
        }
        Postponement(())
    }
}

impl Drop for Postponement {
    fn drop(&mut self) {
        let was_last = POSTPONEMENTS.fetch_sub(1, SeqCst) == 1;
        while is_pending() {
            if was_last {
                calls::die_by(RECEIVED.load(SeqCst));
            }
            thread::park();
        }
    }
}

pub fn is_pending() -> bool {
    RECEIVED.load(SeqCst) != NO_SIGNAL
}

extern "C" fn on_signal(signal: Signal) {
    RECEIVED.store(signal, SeqCst);
    if POSTPONEMENTS.load(SeqCst) == 0 {
        calls::die_by(signal);
    }
}
