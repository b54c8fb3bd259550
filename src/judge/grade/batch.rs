//! The one pipeline: programs on cases. Each program is built once, the cases run in parallel, and
//! the results come back in order.

use super::parallel::{self, InOrder};
use super::queue::{Count, Queue, Run, SharedBuild, Task};
use super::readings::{CaseResults, Readings};
use super::{Exercise, Graded, Grader, Job, Judgement, Results, Standing, Verdict};
use crate::fault::Fault;
use crate::process::Size;
use crate::program::{Built, Program, Recipe, Toolbox};
use crate::suite::Case;
use std::collections::BTreeMap;
use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Batch<'a> {
    programs: Vec<Entry>,
    pub jobs: Vec<Job<'a>>,
    toolbox: &'a Toolbox,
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
    /// The next result is known, in the order of the jobs and of their cases.
    Result(Result<Graded<'a>, Fault>),
    /// This follows the last result of a job.
    End { job: usize, built: SharedBuild },
}

/// Finds the second reading of a program, if it is to get one.
type SecondReading = for<'p> fn(&Grader, &'p Program) -> Result<Option<&'p Program>, Fault>;

/// What came of one run.
struct Finished<'a> {
    /// Its place in the order of all runs.
    place: usize,
    exercise: &'a Exercise,
    readings: Readings<'a>,
    /// The last run of a job has this event.
    end: Option<Event<'a>>,
}

/// The caller's end of a batch. One thread at a time uses it.
struct Outlet<'a, F> {
    waiting: InOrder<Finished<'a>>,
    /// The results of a job with two readings wait here for its end.
    held: Readings<'a>,
    on_event: F,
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

    /// Grades every job, and gives `on_results` the index, the results and the build of each.
    pub fn grade(
        &self,
        mut on_progress: impl FnMut(Count) + Send,
        mut on_results: impl FnMut(usize, Results<'a>, SharedBuild) + Send,
    ) {
        let mut current = Vec::new();
        self.grade_cases(|event| {
            match event {
                Event::Progress(count) => on_progress(count),
                Event::Result(result) => current.push(result),
                Event::End { job, built } => {
                    let mut results = Results::of(self.jobs[job].exercise);
                    for result in current.drain(..) {
                        results.record(result);
                    }
                    on_results(job, results, built);
                }
            }
            ControlFlow::Continue(())
        });
    }

    /// Grades each case of each job. Once `on_event` breaks, no more work starts.
    pub fn grade_cases(&self, on_event: impl FnMut(Event<'a>) -> ControlFlow<()> + Send) {
        self.run(Grader::grade_case, Grader::second_reading, on_event);
    }

    /// Does some other `work` in the same way, and just once for each case.
    pub fn for_each_case(
        &self,
        work: impl Fn(&Grader, &Program, &Case) -> Result<Judgement, Fault> + Sync,
        on_event: impl FnMut(Event<'a>) -> ControlFlow<()> + Send,
    ) {
        self.run(work, |_, _| Ok(None), on_event);
    }

    fn run(
        &self,
        work: impl Fn(&Grader, &Program, &Case) -> Result<Judgement, Fault> + Sync,
        second_reading: SecondReading,
        on_event: impl FnMut(Event<'a>) -> ControlFlow<()> + Send,
    ) {
        let queue = Queue::new(&self.jobs, self.programs.len());
        let memory_limits = self.memory_limits();
        let mut outlet = Outlet { waiting: InOrder::new(), held: Readings::default(), on_event };
        if outlet.send(queue.count(), None).is_break() {
            return;
        }
        let outlet = Mutex::new(outlet);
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
                        finished = Some(self.finish(run, &work, second_reading));
                        queue.finish_run(cases);
                    }
                }
                let mut outlet = outlet.lock().unwrap_or_else(PoisonError::into_inner);
                if outlet.send(queue.count(), finished).is_break() {
                    return;
                }
            }
        });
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
        second_reading: SecondReading,
    ) -> Finished<'a> {
        let Job { exercise, cases, .. } = self.jobs[run.job];
        let grader = &exercise.grader;
        let usual = self.run_cases(&run, |case| match &*run.built {
            Ok(Built::Ready(program)) => work(grader, program, case),
            Ok(Built::Refused(error)) => Ok(Judgement::not_compiled(error)),
            Err(fault) => Err(fault.clone()),
        });
        let mut readings = Readings { usual, at_keyboard: Vec::new() };
        if let Ok(Built::Ready(program)) = &*run.built {
            readings.at_keyboard = match second_reading(grader, program) {
                Ok(Some(second)) => self.run_cases(&run, |case| work(grader, second, case)),
                Ok(None) => Vec::new(),
                Err(fault) => vec![Err(fault)],
            };
        }
        let is_last = run.cases.end == cases.len();
        let end = if is_last { Some(Event::End { job: run.job, built: run.built }) } else { None };
        Finished { place: run.place, exercise, readings, end }
    }

    fn run_cases(
        &self,
        run: &Run,
        work: impl Fn(&Case) -> Result<Judgement, Fault>,
    ) -> CaseResults<'a> {
        let job = &self.jobs[run.job];
        let Job { cases, standing, .. } = *job;
        let mut order = Vec::from_iter(run.cases.clone());
        order.sort_by_key(|&case| cases[case].input_size());
        let mut may_give_up = standing == Standing::MayBeStray;
        let mut results = BTreeMap::new();
        for index in order {
            let case = &cases[index];
            let result = work(case).or_else(|fault| job.blame_stray(fault)).map(|judgement| {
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
    /// Tells the progress. A result waits for those before it.
    fn send(&mut self, count: Count, finished: Option<Finished<'a>>) -> ControlFlow<()> {
        (self.on_event)(Event::Progress(count))?;
        let Some(finished) = finished else { return ControlFlow::Continue(()) };
        self.waiting.add(
            finished.place,
            finished,
            |Finished { exercise, readings, end, .. }| {
                self.held.usual.extend(readings.usual);
                self.held.at_keyboard.extend(readings.at_keyboard);
                if self.held.at_keyboard.is_empty() || end.is_some() {
                    for result in mem::take(&mut self.held).better(exercise) {
                        (self.on_event)(Event::Result(result))?;
                    }
                }
                end.into_iter().try_for_each(&mut self.on_event)
            },
        )
    }
}
