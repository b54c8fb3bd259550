//! Many students on several exercises, in one batch.

use super::{Batch, Count, Exercise, Graded, Job, Results, Tally};
use crate::fault::Fault;
use crate::students::choice::{self, Candidate, Merit, Trial};
use crate::students::{Student, StudentProgram};
use std::collections::HashMap;

pub struct Gradebook<'a> {
    /// The exercises go by the names of their folders.
    pub names: &'a [String],
    pub exercises: &'a [Exercise],
    pub records: Vec<Record<'a>>,
    pub tally: Tally,
}

/// How one student did.
pub struct Record<'a> {
    pub student: &'a Student,
    pub attempts: Vec<Attempt<'a>>,
    /// For each exercise, the attempts that stand for it, as indexes. The first one counts.
    versions: Vec<Vec<usize>>,
}

/// The little that is kept of one program's results on one exercise.
pub struct Attempt<'a> {
    pub trial: Trial,
    pub program: &'a StudentProgram,
    /// The merit, or the fault that kept the program from being graded.
    pub outcome: Result<Merit, Fault>,
    pub first_failure: Option<Graded<'a>>,
}

/// The student and the trial that a job of the batch stands for.
#[derive(Clone, Copy)]
struct Purpose {
    student: usize,
    trial: Trial,
}

impl<'a> Gradebook<'a> {
    pub fn grade(
        students: &'a [Student],
        names: &'a [String],
        exercises: &'a [Exercise],
        threads: usize,
        on_progress: impl FnMut(Count) + Send,
        faults: &mut Vec<Fault>,
    ) -> Gradebook<'a> {
        let mut batch = Batch::new(threads);
        let mut purpose_of_job = Vec::new();
        for (index, student) in students.iter().enumerate() {
            for trial in add_jobs(&mut batch, student, names, exercises) {
                purpose_of_job.push(Purpose { student: index, trial });
            }
        }

        let mut tally = Tally::default();
        let mut attempts: Vec<Vec<Attempt>> = students.iter().map(|_| Vec::new()).collect();
        batch.grade(on_progress, |job, results| {
            let Purpose { student, trial } = purpose_of_job[job];
            tally.add(&results);
            faults.extend_from_slice(&results.faults);
            let program = &students[student].programs[trial.program];
            attempts[student].push(Attempt::of(trial, program, results));
        });

        let mut records = Vec::new();
        for (student, attempts) in students.iter().zip(attempts) {
            let trials: Vec<_> = attempts.iter().map(|attempt| attempt.trial).collect();
            let merits: Vec<_> = attempts.iter().map(Attempt::merit).collect();
            let versions = choice::choose(&trials, &merits, exercises.len());
            records.push(Record { student, attempts, versions });
        }
        Gradebook { names, exercises, records, tally }
    }
}

/// Adds a job for each trial of a student. A program that is tried twice is still built once.
fn add_jobs<'a>(
    batch: &mut Batch<'a>,
    student: &Student,
    names: &[String],
    exercises: &'a [Exercise],
) -> Vec<Trial> {
    let mut candidates = Vec::new();
    for program in &student.programs {
        candidates.push(Candidate { name: &program.name, may_be_module: program.may_be_module });
    }
    let trials = choice::plan(&candidates, names);
    let mut in_batch = HashMap::new();
    for trial in &trials {
        let recipe = &student.programs[trial.program].recipe;
        let program =
            *in_batch.entry(trial.program).or_insert_with(|| batch.add_program(recipe.clone()));
        let exercise = &exercises[trial.exercise];
        batch.jobs.push(Job { program, exercise, cases: &exercise.suite.cases });
    }
    trials
}

impl<'a> Attempt<'a> {
    fn of(trial: Trial, program: &'a StudentProgram, results: Results<'a>) -> Attempt<'a> {
        let outcome = results.merit();
        let first_failure = results.graded.into_iter().find(|graded| !graded.grade.passed());
        Attempt { trial, program, outcome, first_failure }
    }

    pub fn merit(&self) -> Option<Merit> {
        self.outcome.as_ref().ok().copied()
    }
}

impl<'a> Record<'a> {
    /// Gives the attempt that counts for an exercise, if the student handed one in.
    pub fn counted(&self, exercise: usize) -> Option<&Attempt<'a>> {
        Some(&self.attempts[*self.versions[exercise].first()?])
    }

    pub fn version_count(&self, exercise: usize) -> usize {
        self.versions[exercise].len()
    }

    pub fn all_counted(&self) -> impl Iterator<Item = &Attempt<'a>> {
        (0..self.versions.len()).filter_map(|exercise| self.counted(exercise))
    }

    pub fn mark(&self, exercise: usize) -> Option<u64> {
        Some(self.counted(exercise)?.merit()?.mark)
    }

    pub fn total(&self) -> u64 {
        (0..self.versions.len()).filter_map(|exercise| self.mark(exercise)).sum()
    }

    pub fn has_failure(&self) -> bool {
        self.all_counted().any(|attempt| attempt.first_failure.is_some())
    }
}
