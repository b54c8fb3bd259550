//! The one pipeline: programs on cases. Each program is built once, the cases run in parallel, and
//! the results come back in order.

use super::parallel::{self, InOrder};
use super::queue::{Count, Queue, Run, SharedBuild, Task};
use super::{Exercise, Grader, Judgement, Results};
use crate::fault::Fault;
use crate::process::Size;
use crate::program::{Built, PrecompiledHeader, Program, Recipe, Toolbox};
use crate::suite::Case;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

pub struct Batch<'a> {
    pub recipes: Vec<Recipe>,
    pub jobs: Vec<Job<'a>>,
    pub threads: usize,
    toolbox: &'a Toolbox,
}

/// One program on some cases of one exercise.
pub struct Job<'a> {
    /// An index into the batch's recipes.
    pub program: usize,
    pub exercise: &'a Exercise,
    /// A job has at least one case.
    pub cases: &'a [Case],
}

/// What a batch tells its caller.
pub enum Event<'a, R> {
    /// One more build or case is done, in any order.
    Progress(Count),
    /// The next result is known, in the order of the jobs and of their cases.
    Result { job: usize, case: &'a Case, result: Result<R, Fault>, built: SharedBuild },
}

/// The result of one case, with its place in the order of all cases.
struct Finished<'a, R> {
    place: usize,
    event: Event<'a, R>,
}

/// The caller's end of a batch. One thread at a time uses it.
struct Outlet<'a, R, F> {
    waiting: InOrder<Event<'a, R>>,
    on_event: F,
}

impl<'a> Batch<'a> {
    pub fn new(toolbox: &'a Toolbox, threads: usize) -> Batch<'a> {
        Batch { recipes: Vec::new(), jobs: Vec::new(), threads, toolbox }
    }

    /// Adds a program, and gives the index by which jobs name it.
    pub fn add_program(&mut self, recipe: Recipe) -> usize {
        self.recipes.push(recipe);
        self.recipes.len() - 1
    }

    /// Grades every job, and gives `on_results` the index, the results and the build of each.
    pub fn grade(
        &self,
        mut on_progress: impl FnMut(Count) + Send,
        mut on_results: impl FnMut(usize, Results<'a>, SharedBuild) + Send,
    ) {
        let mut current = None;
        self.run(Grader::grade_case, |event| {
            match event {
                Event::Progress(count) => on_progress(count),
                Event::Result { job, case, result, built } => {
                    let Job { exercise, cases, .. } = self.jobs[job];
                    let mut results = current.take().unwrap_or_else(|| Results::of(exercise));
                    results.record(case, result);
                    if cases.last().is_some_and(|last| std::ptr::eq(last, case)) {
                        on_results(job, results, built);
                    } else {
                        current = Some(results);
                    }
                }
            }
            ControlFlow::Continue(())
        });
    }

    /// Does `work` for each case of each job. Once `on_event` breaks, no more work starts.
    pub fn run<R: From<Judgement> + Send>(
        &self,
        work: impl Fn(&Grader, &Program, &Case) -> Result<R, Fault> + Sync,
        on_event: impl FnMut(Event<'a, R>) -> ControlFlow<()> + Send,
    ) {
        let queue = Queue::new(self);
        let memory_limits = self.memory_limits();
        let mut outlet = Outlet { waiting: InOrder::new(), on_event };
        if outlet.send(queue.count(), None).is_break() {
            return;
        }
        let outlet = Mutex::new(outlet);
        parallel::on_threads(self.threads.min(queue.task_count()), || {
            let mut worker = queue.worker();
            while let Some(task) = worker.next_task() {
                let mut finished = None;
                match task {
                    Task::Precompile => queue.finish_header(PrecompiledHeader::new(self.toolbox)),
                    Task::Build { program, header } => {
                        let memory = memory_limits[program];
                        let recipe = &self.recipes[program];
                        let built = recipe.build(self.toolbox, memory, header.as_deref());
                        queue.finish_build(program, built);
                    }
                    Task::Run(run) => {
                        finished = Some(self.run_case(run, &work));
                        queue.finish_run();
                    }
                }
                let mut outlet = outlet.lock().unwrap_or_else(PoisonError::into_inner);
                if outlet.send(queue.count(), finished).is_break() {
                    return;
                }
            }
        });
    }

    /// A program that could not be built gives each of its cases the same result.
    fn run_case<R: From<Judgement>>(
        &self,
        run: Run,
        work: impl Fn(&Grader, &Program, &Case) -> Result<R, Fault>,
    ) -> Finished<'a, R> {
        let Job { exercise, cases, .. } = self.jobs[run.job];
        let case = &cases[run.case];
        let result = match &*run.built {
            Ok(Built::Ready(program)) => work(&exercise.grader, program, case),
            Ok(Built::Refused(error)) => Ok(Judgement::not_compiled(error).into()),
            Err(fault) => Err(fault.clone()),
        };
        let event = Event::Result { job: run.job, case, result, built: run.built };
        Finished { place: run.place, event }
    }

    /// Finds the largest memory limit under which each program will run.
    fn memory_limits(&self) -> Vec<Size> {
        let mut limits = vec![Size(0); self.recipes.len()];
        for job in &self.jobs {
            let memory = job.exercise.grader.limits.largest_memory();
            limits[job.program] = limits[job.program].max(memory);
        }
        limits
    }
}

impl<'a, R, F: FnMut(Event<'a, R>) -> ControlFlow<()>> Outlet<'a, R, F> {
    /// Tells the progress. A result waits for those before it.
    fn send(&mut self, count: Count, finished: Option<Finished<'a, R>>) -> ControlFlow<()> {
        (self.on_event)(Event::Progress(count))?;
        match finished {
            Some(Finished { place, event }) => self.waiting.add(place, event, &mut self.on_event),
            None => ControlFlow::Continue(()),
        }
    }
}
