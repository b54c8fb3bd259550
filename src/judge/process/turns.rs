//! Keeps one student's load from costing another a mark.
//!
//! Programs run side by side, so one that starts many busy processes can starve the others. A
//! program that ran out of time in that way gets the machine to itself for a second run.

use super::{Execution, Limit, Termination};
use crate::fault::Fault;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

/// With less than this part of its time on a CPU, a program might have finished on its own.
const FAIR_PART: f64 = 0.9;
/// With less than this part of its time on a CPU, a program that ran alone was waiting.
const IDLE_PART: f64 = 0.5;

/// Runs share this lock, and a second run takes it alone.
static MACHINE: RwLock<()> = RwLock::new(());
static STARTED: AtomicU64 = AtomicU64::new(0);
static FINISHED: AtomicU64 = AtomicU64::new(0);

/// The runs of one program.
#[derive(Default)]
pub struct Turns {
    /// It waited even when it ran alone, so another such run would only hold up the class.
    is_idle: AtomicBool,
}

impl Turns {
    pub fn take(&self, run: impl Fn() -> Result<Execution, Fault>) -> Result<Execution, Fault> {
        let shared = MACHINE.read();
        let finished_before = FINISHED.load(SeqCst);
        STARTED.fetch_add(1, SeqCst);
        let first = run();
        let had_company = STARTED.load(SeqCst) > finished_before + 1;
        FINISHED.fetch_add(1, SeqCst);
        drop(shared);

        let first = first?;
        if !had_company || !timed_out_with_less_than(FAIR_PART, &first) || self.is_idle() {
            return Ok(first);
        }
        let _alone = MACHINE.write();
        // Another case of this program may have had its turn during the wait.
        if self.is_idle() {
            return Ok(first);
        }
        let second = run()?;
        self.is_idle.store(timed_out_with_less_than(IDLE_PART, &second), SeqCst);
        Ok(second)
    }

    fn is_idle(&self) -> bool {
        self.is_idle.load(SeqCst)
    }
}

fn timed_out_with_less_than(part: f64, execution: &Execution) -> bool {
    if execution.termination() != Termination::Over(Limit::Time) {
        return false;
    }
    execution.usage.cpu.is_some_and(|cpu| cpu < execution.limits.time.mul_f64(part))
}
