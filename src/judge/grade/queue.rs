//! Which task of a batch a thread takes next.
//!
//! A case whose program is ready comes before a build. So results come early, few builds are on
//! disk at a time, and a thread waits only when all that is left needs a build that is under way.

use super::{Job, Standing};
use crate::fault::Fault;
use crate::program::Built;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

/// All the cases of a program share its build. When the last of them is done, it is removed.
pub type SharedBuild = Arc<Result<Built, Fault>>;

pub enum Task {
    Build { program: usize },
    Run(Run),
}

/// Some cases of one job, for one thread. It is one case, or all those of a job that may give up.
pub struct Run {
    pub job: usize,
    pub cases: Range<usize>,
    /// This counts the runs of all jobs, from 0.
    pub place: usize,
    pub built: SharedBuild,
}

/// How far a batch has come.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub programs_built: usize,
    pub programs: usize,
    pub cases_run: usize,
    pub cases: usize,
}

pub struct Queue {
    /// The indexes of the jobs of each program.
    jobs_of_program: Vec<Vec<usize>>,
    runs_of_job: Vec<Runs>,
    state: Mutex<State>,
    has_changed: Condvar,
}

/// How the cases of a job are shared out.
struct Runs {
    places: Range<usize>,
    cases_in_each: usize,
}

#[derive(Default)]
struct State {
    unbuilt: VecDeque<usize>,
    /// The jobs that have a build and cases that nobody has taken, by their index.
    ready: BTreeMap<usize, ReadyJob>,
    count: Count,
    is_closed: bool,
}

struct ReadyJob {
    next_run: usize,
    built: SharedBuild,
}

/// A thread's hold on the queue. When one thread leaves, even in a panic, the others leave too.
pub struct Worker<'a>(&'a Queue);

impl Queue {
    pub fn new(jobs: &[Job], programs: usize) -> Queue {
        let mut state = State::default();
        let mut jobs_of_program = vec![Vec::new(); programs];
        let mut runs_of_job = Vec::new();
        let mut next_place = 0;
        for (index, job) in jobs.iter().enumerate() {
            if jobs_of_program[job.program].is_empty() {
                state.unbuilt.push_back(job.program);
            }
            jobs_of_program[job.program].push(index);
            state.count.cases += job.cases.len();
            let cases_in_each =
                if job.standing == Standing::MayBeStray { job.cases.len() } else { 1 };
            let places = next_place..next_place + job.cases.len() / cases_in_each;
            next_place = places.end;
            runs_of_job.push(Runs { places, cases_in_each });
        }
        state.count.programs = state.unbuilt.len();
        Queue {
            jobs_of_program,
            runs_of_job,
            state: Mutex::new(state),
            has_changed: Condvar::new(),
        }
    }

    pub fn worker(&self) -> Worker<'_> {
        Worker(self)
    }

    pub fn count(&self) -> Count {
        self.lock().count
    }

    pub fn task_count(&self) -> usize {
        let count = self.count();
        count.programs + count.cases
    }

    pub fn finish_build(&self, program: usize, built: Result<Built, Fault>) {
        let built = Arc::new(built);
        let mut state = self.lock();
        for &job in &self.jobs_of_program[program] {
            state.ready.insert(job, ReadyJob { next_run: 0, built: Arc::clone(&built) });
        }
        state.count.programs_built += 1;
        self.has_changed.notify_all();
    }

    pub fn finish_run(&self, cases: usize) {
        self.lock().count.cases_run += cases;
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the next run of the first job that is ready.
    fn take_run(&self, state: &mut State) -> Option<Task> {
        let (job, ReadyJob { next_run: run, built }) = state.ready.pop_first()?;
        let Runs { places, cases_in_each } = &self.runs_of_job[job];
        if run + 1 < places.len() {
            state.ready.insert(job, ReadyJob { next_run: run + 1, built: Arc::clone(&built) });
        }
        let cases = run * cases_in_each..(run + 1) * cases_in_each;
        Some(Task::Run(Run { job, cases, place: places.start + run, built }))
    }
}

impl Worker<'_> {
    /// Waits for a task. There is none when all have been taken, or another thread has left.
    pub fn next_task(&mut self) -> Option<Task> {
        let queue = self.0;
        let mut state = queue.lock();
        while !state.is_closed {
            if let Some(task) = queue.take_run(&mut state) {
                return Some(task);
            }
            if let Some(program) = state.unbuilt.pop_front() {
                return Some(Task::Build { program });
            }
            if state.count.programs_built == state.count.programs {
                break;
            }
            state = queue.has_changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.has_changed.notify_all();
    }
}
