//! A failure that a neighbour may have caused is never the last word: the work is done again, alone.
//!
//! Programs run side by side, so one can take the CPU, the processes or the disk that another
//! needs. A machine may run out of those before any limit is crossed, so a heavy run counts too.

use super::{Execution, Limit, Limits, Size, Termination, Usage, system};
use crate::fault::Fault;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

/// With less than this part of its time on a CPU, a program might have finished on its own.
const FAIR_PART: f64 = 0.9;
/// With less than this part of its time on a CPU, a program that ran alone was waiting.
const IDLE_PART: f64 = 0.5;

/// A run is heavy past one of these. An ordinary one, also in Java, stays below them.
pub(super) const MANY_PROCESSES: usize = 32;
const MANY_ENTRIES: usize = 1000;
const MANY_BYTES: Size = Size(1 << 20);

/// Work is tried this many times while `judge` keeps being stopped in the middle of it.
const MAX_TRIES: usize = 3;

/// Work shares this lock, and a second try takes it alone.
static MACHINE: RwLock<()> = RwLock::new(());
static STARTED: AtomicU64 = AtomicU64::new(0);
static FINISHED: AtomicU64 = AtomicU64::new(0);
/// This counts the times that a run was seen to be heavy.
static STRAINS: AtomicU64 = AtomicU64::new(0);

/// What comes of work that met no fault.
pub trait WorkResult {
    /// Gives what a run used and what it was allowed, if it failed.
    fn failure(&self) -> Option<(&Usage, &Limits)> {
        None
    }
}

impl WorkResult for Execution {
    fn failure(&self) -> Option<(&Usage, &Limits)> {
        let has_failed = self.termination() != Termination::Success;
        if has_failed { Some((&self.usage, &self.limits)) } else { None }
    }
}

/// The runs of one program.
#[derive(Default)]
pub struct Turns {
    /// It waited even when it ran alone, so another such run would only hold up the class.
    is_idle: AtomicBool,
}

/// Why a failure may not be the program's own.
enum Doubt {
    Disturbed,
    Starved,
}

impl Turns {
    /// Does some work that can be done twice. It must take no turn of its own.
    pub fn take<T: WorkResult>(&self, work: impl Fn() -> Result<T, Fault>) -> Result<T, Fault> {
        let shared = MACHINE.read();
        let (mut result, mut doubt) = attempt(&work);
        drop(shared);
        for _ in 1..MAX_TRIES {
            if !self.has_right_to_repeat(&doubt) {
                break;
            }
            let _alone = MACHINE.write();
            // Another case of this program may have had its turn during the wait.
            if !self.has_right_to_repeat(&doubt) {
                break;
            }
            (result, doubt) = attempt(&work);
            let failure = result.as_ref().ok().and_then(T::failure);
            if failure.is_some_and(|(usage, limits)| timed_out_below(IDLE_PART, usage, limits)) {
                self.is_idle.store(true, SeqCst);
            }
        }
        result
    }

    fn has_right_to_repeat(&self, doubt: &Option<Doubt>) -> bool {
        match doubt {
            Some(Doubt::Disturbed) => true,
            Some(Doubt::Starved) => !self.is_idle.load(SeqCst),
            None => false,
        }
    }
}

fn attempt<T: WorkResult>(
    work: impl Fn() -> Result<T, Fault>,
) -> (Result<T, Fault>, Option<Doubt>) {
    let freezes_before = system::freezes();
    let strains_before = STRAINS.load(SeqCst);
    let finished_before = FINISHED.load(SeqCst);
    STARTED.fetch_add(1, SeqCst);
    let result = work();
    let had_company = STARTED.load(SeqCst) > finished_before + 1;
    FINISHED.fetch_add(1, SeqCst);

    let was_frozen = system::freezes() != freezes_before;
    // A neighbour may have grown since it was last measured, so the machine is looked at too.
    let was_strained = || system::has_crowded_run() || STRAINS.load(SeqCst) != strains_before;
    let doubt = match result.as_ref().map(T::failure) {
        Ok(None) => None,
        _ if was_frozen => Some(Doubt::Disturbed),
        _ if !had_company => None,
        Err(_) => Some(Doubt::Disturbed),
        Ok(Some((usage, limits))) if took_too_much(usage, limits) => None,
        Ok(Some(_)) if was_strained() => Some(Doubt::Disturbed),
        Ok(Some((usage, limits))) if timed_out_below(FAIR_PART, usage, limits) => {
            Some(Doubt::Starved)
        }
        Ok(Some(_)) => None,
    };
    (result, doubt)
}

/// Tells the other runs, if this one is heavy.
pub(super) fn notice(usage: &Usage) {
    let has_many_files = usage.files.entries > MANY_ENTRIES || usage.files.total > MANY_BYTES;
    if has_many_files || usage.processes > MANY_PROCESSES {
        notice_strain();
    }
}

pub(super) fn notice_strain() {
    STRAINS.fetch_add(1, SeqCst);
}

/// No neighbour can make a program cross these limits.
fn took_too_much(usage: &Usage, limits: &Limits) -> bool {
    let limit = limits.crossed_by(usage);
    matches!(limit, Some(Limit::Processes | Limit::File | Limit::Folder | Limit::Entries))
}

fn timed_out_below(part: f64, usage: &Usage, limits: &Limits) -> bool {
    limits.crossed_by(usage) == Some(Limit::Time)
        && usage.cpu.is_some_and(|cpu| cpu < limits.time.mul_f64(part))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;
    use std::thread;

    impl WorkResult for () {}

    #[test]
    fn a_start_that_failed_beside_other_work_is_tried_again() {
        let is_first_try = Cell::new(true);
        let result = Turns::default().take(|| {
            if !is_first_try.replace(false) {
                return Ok(());
            }
            let neighbour = thread::spawn(|| Turns::default().take(|| Ok(())));
            neighbour.join().unwrap()?;
            Err(Fault::general("cannot be started"))
        });
        assert_eq!(result, Ok(()));
    }
}
