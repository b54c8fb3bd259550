//! Grades a batch, and tries each program that fails again in its other builds: at a keyboard, or
//! with other helpers. `attempt.rs` says which build counts.

use super::attempt::Attempt;
use super::queue::SharedBuild;
use super::{Batch, Count, Event, Grader, Job, Part, Results};
use crate::program::{Built, Program};
use std::collections::HashMap;
use std::mem;
use std::ops::ControlFlow::{self, Continue};

/// One batch of tries. The first round has the caller's own jobs.
struct Round<'a> {
    batch: Batch<'a>,
    /// For a job that tries an alternative, this has the best results so far.
    leaders: HashMap<usize, Leader<'a>>,
}

struct Leader<'a> {
    /// All the results of the best build. The job and the build in it are always those of the first
    /// round.
    whole: Part<'a>,
    attempt: Attempt,
}

/// Grades every job, and gives `on_results` the index, the results and the first build of each.
pub fn grade<'a>(
    batch: Batch<'a>,
    mut on_progress: impl FnMut(Count) + Send,
    mut on_results: impl FnMut(usize, Results<'a>, SharedBuild) + Send,
) {
    let exercises: Vec<_> = batch.jobs.iter().map(|job| job.exercise).collect();
    let mut current = Vec::new();
    let _ = grade_cases(batch, |event| {
        match event {
            Event::Progress(count) => on_progress(count),
            Event::Part(part) => {
                current.extend(part.results);
                if part.is_last {
                    let results = Results::with(exercises[part.job], current.drain(..));
                    on_results(part.job, results, part.built);
                }
            }
        }
        Continue(())
    });
}

/// Passes on only the results that count. Those of a program with an alternative come all at once,
/// and perhaps after those of later jobs.
pub fn grade_cases<'a>(
    batch: Batch<'a>,
    mut on_event: impl FnMut(Event<'a>) -> ControlFlow<()> + Send,
) -> ControlFlow<()> {
    let mut round = Round { batch, leaders: HashMap::new() };
    while !round.batch.jobs.is_empty() {
        round = round.play(&mut on_event)?;
    }
    Continue(())
}

impl<'a> Round<'a> {
    /// Gives the next round, which has a job for each program that is still worth a try.
    fn play(
        self,
        on_event: &mut (impl FnMut(Event<'a>) -> ControlFlow<()> + Send),
    ) -> ControlFlow<(), Round<'a>> {
        let Round { batch, mut leaders } = self;
        let mut next = Round { batch: Batch::new(batch.toolbox), leaders: HashMap::new() };
        let mut held = Vec::new();
        batch.for_each_case(Grader::grade_case, |event| {
            let Event::Part(mut part) = event else { return on_event(event) };
            let job = &batch.jobs[part.job];
            let grader = &job.exercise.grader;
            let built = SharedBuild::clone(&part.built);
            let Ok(Built::Ready(program)) = &*built else { return on_event(Event::Part(part)) };
            if !grader.has_alternative(program) && !leaders.contains_key(&part.job) {
                return on_event(Event::Part(part));
            }
            held.append(&mut part.results);
            if !part.is_last {
                return Continue(());
            }
            part.results = mem::take(&mut held);
            let leader = Leader::after(leaders.remove(&part.job), part, job);
            match next.follow_up(leader, job, program) {
                Some(decided) => on_event(Event::Part(decided)),
                None => Continue(()),
            }
        })?;
        Continue(next)
    }

    /// Adds a job for the alternative of a program, or else gives back the results that count.
    fn follow_up(
        &mut self,
        leader: Leader<'a>,
        job: &Job<'a>,
        tried: &Program,
    ) -> Option<Part<'a>> {
        if leader.attempt.is_full() {
            return Some(leader.whole);
        }
        let Some(alternative) = job.exercise.grader.alternative_to(tried) else {
            return Some(leader.whole);
        };
        let program = self.batch.add_built(Built::Ready(alternative));
        self.leaders.insert(self.batch.jobs.len(), leader);
        self.batch.jobs.push(job.with_alternative(program));
        None
    }
}

impl<'a> Leader<'a> {
    /// Gives the leader once one more build has had all of its cases.
    fn after(earlier: Option<Leader<'a>>, whole: Part<'a>, job: &Job<'a>) -> Leader<'a> {
        let attempt = Attempt::of(&Results::with(job.exercise, whole.results.iter().cloned()));
        match earlier {
            None => Leader { whole, attempt },
            Some(earlier) if attempt.beats(&earlier.attempt) => {
                Leader { whole: Part { results: whole.results, ..earlier.whole }, attempt }
            }
            Some(earlier) => earlier,
        }
    }
}
