//! A process in a job object of its own, so that all that it starts is measured and ended with it.

mod calls;
#[path = "../threaded_pipes.rs"]
mod threaded_pipes;

use super::Stream;
use crate::process::interrupt::Stopwatch;
use crate::process::{Limits, Peak, Size, Usage, clean_up, undisturbed};
use calls::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, Job};
use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use threaded_pipes::Pipes;

pub const SHORTFALL: Option<&str> = None;

pub fn set_up(_: &Limits) -> io::Result<()> {
    // A program is born in this outer job, so it ends even if `judge` is killed as it starts it.
    Job::new()?.hold_this_process();
    calls::hide_error_windows();
    calls::on_interrupt(on_interrupt)
}

extern "system" fn on_interrupt(_event: u32) -> calls::Bool {
    clean_up();
    // Wine's own handler would exit with 0, which reads as a pass.
    std::process::exit(calls::STATUS_CONTROL_C_EXIT)
}

pub fn end_all() {
    jobs().iter().for_each(|job| job.end());
}

pub fn freezes() -> u64 {
    0
}

/// The stack is fixed when a program is linked.
pub fn stack_limit() -> Option<Size> {
    None
}

pub fn terminal_takes_colour() -> bool {
    calls::enable_colour(io::stdout())
}

/// Those of the programs that are running.
fn jobs() -> MutexGuard<'static, Vec<Arc<Job>>> {
    static JOBS: Mutex<Vec<Arc<Job>>> = Mutex::new(Vec::new());
    JOBS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    child: Child,
    job: Arc<Job>,
    /// By id: the others that were seen in the job. A handle keeps a peak after its process ends.
    others: HashMap<u32, OwnedHandle>,
    /// Wine forgets the peak of a process that has ended.
    first_peak: Option<Size>,
    pipes: Pipes,
    pub(in crate::process) stopwatch: Stopwatch,
}

impl Process {
    pub fn start(mut command: Command, _: &Limits) -> io::Result<Process> {
        // Suspended, it can start nothing before it is in the job. In a new group, Ctrl-C does not
        // reach it, and so cannot look like its crash.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let job = Arc::new(Job::new()?);
        let (child, pipes, first_peak) = undisturbed(|| {
            let mut child = command.spawn()?;
            let first_peak = calls::memory_of(child.as_handle()).map(|memory| memory.peak);
            let started = job.add(&child).and_then(|()| calls::resume(&child));
            let pipes =
                started.and_then(|()| Pipes::of(&mut child)).inspect_err(|_| drop(child.kill()))?;
            jobs().push(Arc::clone(&job));
            io::Result::Ok((child, pipes, first_peak))
        })?;
        Ok(Process {
            child,
            job,
            others: HashMap::new(),
            first_peak,
            pipes,
            stopwatch: Stopwatch::start(),
        })
    }

    pub fn listen(
        &mut self,
        patience: Duration,
        hear: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        self.pipes.listen(patience, hear)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn may_write_more(&self) -> bool {
        self.pipes.stdout_is_open
    }

    pub fn look(&mut self, _limit: Size) -> Usage {
        for id in self.job.process_ids() {
            if id != self.child.id() && !self.others.contains_key(&id) {
                self.others.extend(calls::open_process(id).map(|handle| (id, handle)));
            }
        }
        let handles = self.others.values().map(AsHandle::as_handle).chain([self.child.as_handle()]);
        let memories: Vec<_> = handles.filter_map(calls::memory_of).collect();
        let together = Size(memories.iter().map(|memory| memory.own.0).sum());
        let seen =
            memories.iter().map(|memory| memory.peak.max(together)).max().max(self.first_peak);
        Usage { cpu: self.job.totals().cpu, peak: Peak { seen, bound: None }, ..Usage::default() }
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let mut usage = self.look(Size(0));
        let totals = self.job.totals();
        // A child that came and went between two looks leaves only this.
        usage.peak.bound =
            (totals.processes > 1 + self.others.len()).then_some(totals.peak_granted);
        self.job.end();
        Ok((self.child.wait()?, usage))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.job.end();
        jobs().retain(|job| !Arc::ptr_eq(job, &self.job));
    }
}
