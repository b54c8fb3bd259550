//! A process in a job object of its own, so that all that it starts is measured and ended with it.

mod calls;
#[path = "../threaded_pipes.rs"]
mod threaded_pipes;

use super::Stream;
use crate::process::interrupt::{Stopwatch, clean_up};
use crate::process::{Limits, Peak, Size, Usage, undisturbed};
use calls::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, Job};
use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use threaded_pipes::Pipes;

pub const SHORTFALL: Option<&str> = None;

pub fn set_up(_memory: Size) -> io::Result<()> {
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
    for job in jobs().iter() {
        job.end();
    }
}

pub fn freezes() -> u64 {
    0
}

pub fn has_crowded_run() -> bool {
    false
}

pub fn room_for_programs() -> Option<usize> {
    None
}

pub fn file_in_memory() -> Option<File> {
    None
}

/// The stack is fixed when a program is linked.
pub fn stack_limit() -> Option<Size> {
    None
}

pub fn terminal_takes_colour() -> bool {
    calls::enable_colour(io::stdout())
}

/// Locks the list of the jobs whose programs are running.
fn jobs() -> MutexGuard<'static, Vec<Arc<Job>>> {
    static JOBS: Mutex<Vec<Arc<Job>>> = Mutex::new(Vec::new());
    JOBS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    child: Child,
    job: Arc<Job>,
    /// The other processes that were seen in the job, by id. A handle keeps the peak of its
    /// process.
    others: HashMap<u32, OwnedHandle>,
    /// The peak at the start is kept, because Wine forgets that of a process that has ended.
    first_peak: Option<Size>,
    pipes: Pipes,
    pub(in crate::process) stopwatch: Stopwatch,
}

impl Process {
    pub fn start(mut command: Command, _: &Limits) -> io::Result<Process> {
        // The program starts suspended, so it can start nothing before it is in the job. It gets a
        // new group, so Ctrl-C does not reach it and cannot look like its crash.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let job = Arc::new(Job::new()?);
        let mut child = command.spawn()?;
        let first_peak = calls::memory_of(child.as_handle()).map(|memory| memory.peak);
        match undisturbed(|| run_in_job(&mut child, &job)) {
            Ok(pipes) => {
                let stopwatch = Stopwatch::start();
                Ok(Process { child, job, others: HashMap::new(), first_peak, pipes, stopwatch })
            }
            Err(error) => {
                let _ = child.kill();
                Err(error)
            }
        }
    }

    pub fn read_output(
        &mut self,
        timeout: Duration,
        on_output: impl FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        self.pipes.read_output(timeout, on_output)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn stdout_is_open(&self) -> bool {
        self.pipes.stdout_is_open
    }

    pub fn measure(&mut self, _limit: Size, _folder: Option<&Path>) -> Usage {
        for id in self.job.process_ids() {
            if id == self.child.id() || self.others.contains_key(&id) {
                continue;
            }
            if let Some(handle) = calls::open_process(id) {
                self.others.insert(id, handle);
            }
        }
        let mut seen = self.first_peak;
        let mut together = Size(0);
        let others = self.others.values().map(AsHandle::as_handle);
        for handle in others.chain([self.child.as_handle()]) {
            if let Some(memory) = calls::memory_of(handle) {
                together.0 += memory.own.0;
                seen = seen.max(Some(memory.peak)).max(Some(together));
            }
        }
        Usage { cpu: self.job.totals().cpu, peak: Peak { seen, bound: None }, ..Usage::default() }
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let mut usage = self.measure(Size(0), None);
        let totals = self.job.totals();
        // A child that came and went between two measurements leaves only this figure.
        if totals.processes > 1 + self.others.len() {
            usage.peak.bound = Some(totals.peak_granted);
        }
        self.job.end();
        let status = self.child.wait()?;
        Ok((status, usage))
    }
}

/// Puts a suspended child in its job, lets it run, and lists the job as running.
fn run_in_job(child: &mut Child, job: &Arc<Job>) -> io::Result<Pipes> {
    job.add(child)?;
    calls::resume(child)?;
    let pipes = Pipes::of(child)?;
    jobs().push(Arc::clone(job));
    Ok(pipes)
}

impl Drop for Process {
    fn drop(&mut self) {
        self.job.end();
        jobs().retain(|job| !Arc::ptr_eq(job, &self.job));
    }
}
