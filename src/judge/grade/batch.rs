//! The one pipeline: programs on cases. Each program is built once, the cases run in parallel, and
//! the results come back in order.

use super::parallel::{self, InOrder};
use super::queue::{Count, Queue, Run, SharedBuild, Task};
use super::{Graded, Grader, Job, Judgement, Standing, Verdict};
use crate::fault::Fault;
use crate::process::Size;
use crate::program::{Built, Program, Recipe, Toolbox};
use crate::suite::Case;
use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, Mutex, PoisonError};

pub struct Batch<'a> {
    programs: Vec<Entry>,
    pub jobs: Vec<Job<'a>>,
    pub(super) toolbox: &'a Toolbox,
}

/// A program as it was added.
enum Entry {
    Unbuilt(Recipe),
    Built(Built),
}

/// What a batch tells its caller.
pub enum Event<'a> {
    /// One more build or case is done, in any order.
    Progress(Count),
    /// The next results are known, in the order of the jobs and of their cases.
    Part(Part<'a>),
}

/// The results of some cases of one job.
pub struct Part<'a> {
    pub job: usize,
    pub built: SharedBuild,
    pub results: Vec<Result<Graded<'a>, Fault>>,
    /// The job has no more results.
    pub is_last: bool,
}

/// The caller's end of a batch. One thread at a time uses it.
struct Outlet<'a, F> {
    waiting: InOrder<Part<'a>>,
    on_event: F,
    flow: ControlFlow<()>,
}

impl<'a> Batch<'a> {
    pub fn new(toolbox: &'a Toolbox) -> Batch<'a> {
        Batch { programs: Vec::new(), jobs: Vec::new(), toolbox }
    }

    /// Adds a program to build, and gives the index by which jobs name it.
    pub fn add_program(&mut self, recipe: Recipe) -> usize {
        recipe.announce(self.toolbox);
        self.programs.push(Entry::Unbuilt(recipe));
        self.programs.len() - 1
    }

    pub fn add_built(&mut self, built: Built) -> usize {
        self.programs.push(Entry::Built(built));
        self.programs.len() - 1
    }

    /// Does `work` on each case of each job. Once `on_event` breaks, no more work starts.
    pub fn for_each_case(
        &self,
        work: impl Fn(&Grader, &Program, &Case) -> Result<Judgement, Fault> + Sync,
        mut on_event: impl FnMut(Event<'a>) -> ControlFlow<()> + Send,
    ) -> ControlFlow<()> {
        let queue = Queue::new(&self.jobs, self.programs.len());
        let memory_limits = self.memory_limits();
        on_event(Event::Progress(queue.count()))?;
        let outlet = Mutex::new(Outlet { waiting: InOrder::new(), on_event, flow: Continue(()) });
        parallel::on_threads(self.toolbox.threads.min(queue.task_count()), || {
            let mut worker = queue.worker();
            while let Some(task) = worker.next_task() {
                let mut finished = None;
                match task {
                    Task::Build { program } => {
                        queue.finish_build(program, self.build(program, memory_limits[program]));
                    }
                    Task::Run(run) => {
                        let cases = run.cases.len();
                        finished = Some((run.place, self.finish(run, &work)));
                        queue.finish_run(cases);
                    }
                }
                let mut outlet = outlet.lock().unwrap_or_else(PoisonError::into_inner);
                outlet.flow = outlet.send(queue.count(), finished);
                if outlet.flow.is_break() {
                    return;
                }
            }
        });
        outlet.into_inner().unwrap_or_else(PoisonError::into_inner).flow
    }

    fn build(&self, program: usize, memory: Size) -> Result<Built, Fault> {
        match &self.programs[program] {
            Entry::Unbuilt(recipe) => recipe.build(self.toolbox, memory),
            Entry::Built(built) => Ok(built.clone()),
        }
    }

    /// A program that could not be built gives each of its cases the same result.
    fn finish(
        &self,
        run: Run,
        work: impl Fn(&Grader, &Program, &Case) -> Result<Judgement, Fault>,
    ) -> Part<'a> {
        let Job { exercise, cases, .. } = self.jobs[run.job];
        let results = self.run_cases(&run, |case| match &*run.built {
            Ok(Built::Ready(program)) => work(&exercise.grader, program, case),
            Ok(Built::Refused(error)) => Ok(Judgement::not_compiled(error)),
            Err(fault) => Err(fault.clone()),
        });
        Part { job: run.job, built: run.built, results, is_last: run.cases.end == cases.len() }
    }

    fn run_cases(
        &self,
        run: &Run,
        work: impl Fn(&Case) -> Result<Judgement, Fault>,
    ) -> Vec<Result<Graded<'a>, Fault>> {
        let job = &self.jobs[run.job];
        let Job { cases, standing, .. } = *job;
        let mut order = Vec::from_iter(run.cases.clone());
        order.sort_by_key(|&case| cases[case].input_size());
        let mut may_give_up = standing == Standing::MayBeStray;
        let mut results = BTreeMap::new();
        for index in order {
            let case = &cases[index];
            let result = work(case).or_else(|fault| job.blame_guess(fault)).map(|judgement| {
                let was_confined = self.toolbox.has_sandbox();
                Graded { case, judgement: Arc::new(Judgement { was_confined, ..judgement }) }
            });
            let verdict = result.as_ref().ok().map(|graded| &graded.judgement.verdict);
            may_give_up &= !matches!(verdict, Some(Verdict::Accepted { .. }));
            let gives_up = may_give_up && matches!(verdict, Some(Verdict::Over(_)));
            results.insert(index, result);
            if gives_up {
                break;
            }
        }
        results.into_values().collect()
    }

    /// Finds the largest memory limit under which each program will run.
    fn memory_limits(&self) -> Vec<Size> {
        let mut limits = vec![Size(0); self.programs.len()];
        for job in &self.jobs {
            let memory = job.exercise.grader.limits.largest_memory();
            limits[job.program] = limits[job.program].max(memory);
        }
        limits
    }
}

impl<'a, F: FnMut(Event<'a>) -> ControlFlow<()>> Outlet<'a, F> {
    /// Tells the progress. A part waits until those with an earlier place have been sent.
    fn send(&mut self, count: Count, finished: Option<(usize, Part<'a>)>) -> ControlFlow<()> {
        self.flow?;
        (self.on_event)(Event::Progress(count))?;
        let Some((place, part)) = finished else { return Continue(()) };
        self.waiting.add(place, part, |due| (self.on_event)(Event::Part(due)))
    }
}
