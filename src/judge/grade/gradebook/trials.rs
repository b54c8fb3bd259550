//! Makes the trials of a whole class, a round at a time. A program is built only once.

use super::choice::{Round, Trial};
use super::evidence::telling_cases;
use super::record::{Attempt, Record};
use crate::fault::Fault;
use crate::grade::{Batch, Count, Exercise, Job, Results, Tally, parallel};
use crate::program::{Built, Program, Recipe, Toolbox};
use std::collections::HashMap;
use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

pub struct Trials<'a> {
    pub records: Vec<Record<'a>>,
    pub tally: Tally,
    pub faults: Vec<Fault>,
    exercises: &'a [Exercise],
    toolbox: &'a Toolbox,
    threads: usize,
    /// For each exercise, whether each case is evidence. Most classes never need to know.
    telling: Vec<OnceLock<Vec<bool>>>,
    /// The builds that a later round may need, by student and program.
    builds: HashMap<(usize, usize), Built>,
}

/// A trial of one student, with the build to make it with. A program that has none is built first.
#[derive(Clone)]
struct Task {
    student: usize,
    trial: Trial,
    built: Option<Built>,
}

impl<'a> Trials<'a> {
    pub fn new(
        records: Vec<Record<'a>>,
        exercises: &'a [Exercise],
        toolbox: &'a Toolbox,
        threads: usize,
    ) -> Trials<'a> {
        Trials {
            records,
            tally: Tally::default(),
            faults: Vec::new(),
            exercises,
            toolbox,
            threads,
            telling: vec![OnceLock::new(); exercises.len()],
            builds: HashMap::new(),
        }
    }

    pub fn make(&mut self, round: Round, on_progress: &mut (impl FnMut(Count) + Send)) {
        let mut tasks = Vec::new();
        for (student, record) in self.records.iter().enumerate() {
            for trial in record.choice.trials(round) {
                let built = self.builds.get(&(student, trial.program)).cloned();
                tasks.push(Task { student, trial, built });
            }
        }
        // A program that fails is followed by its next build, if it has another.
        while !tasks.is_empty() {
            let current = mem::take(&mut tasks);
            match round {
                Round::Proof => self.seek_proof(&current, &mut tasks),
                _ => self.grade_in_full(round, &current, &mut tasks, on_progress),
            }
        }
    }

    fn grade_in_full(
        &mut self,
        round: Round,
        tasks: &[Task],
        next_tasks: &mut Vec<Task>,
        on_progress: &mut (impl FnMut(Count) + Send),
    ) {
        self.batch_of(tasks).grade(on_progress, |job, results, built| {
            let mut task = tasks[job].clone();
            // A checker may break on the output of a program for another exercise. Where that
            // exercise is solved, no mark depends on it.
            if round != Round::Solved {
                self.tally.add(&results);
                self.faults.extend_from_slice(&results.faults);
            }
            let has_passed = results.merit().is_ok_and(|merit| merit.passed_all());
            task.built = built.as_ref().as_ref().ok().cloned();
            if let (false, Some(built)) = (has_passed, &task.built) {
                self.builds.entry((task.student, task.trial.program)).or_insert(built.clone());
                next_tasks.extend(task.with_next_build());
            }
            if round != Round::Solved || results.merit().is_ok() {
                self.keep(&task, results);
            }
        });
    }

    fn batch_of(&self, tasks: &[Task]) -> Batch<'a> {
        let mut batch = Batch::new(self.toolbox, self.threads);
        let mut unbuilt = HashMap::new();
        for Task { student, trial, built } in tasks {
            let recipe = &self.records[*student].student.programs[trial.program].recipe;
            let program = match built {
                Some(built) => batch.add_program(Recipe::already(built.clone())),
                None => *unbuilt
                    .entry((student, trial.program))
                    .or_insert_with(|| batch.add_program(recipe.clone())),
            };
            let exercise = &self.exercises[trial.exercise];
            batch.jobs.push(Job { program, exercise, cases: &exercise.suite.cases });
        }
        batch
    }

    /// Makes the trials that can only count in full.
    fn seek_proof(&mut self, tasks: &[Task], next_tasks: &mut Vec<Task>) {
        let exercises = self.exercises;
        let seek = |index: usize| {
            let task = &tasks[index];
            (
                task,
                task.program().and_then(|program| proof(program, &exercises[task.trial.exercise])),
            )
        };
        parallel::in_order(tasks.len(), self.threads, seek, |(task, results)| {
            match results {
                Some(results) => {
                    self.faults.extend_from_slice(&results.faults);
                    self.keep(task, results);
                }
                None => next_tasks.extend(task.with_next_build()),
            }
            ControlFlow::Continue(())
        });
    }

    fn keep(&mut self, task: &Task, results: Results<'a>) {
        let Trial { program, exercise } = task.trial;
        let record = &mut self.records[task.student];
        let mut attempt = Attempt::of(&record.student.programs[program], results);
        if let Some(program) = task.program() {
            attempt.linked = program.linked().to_vec();
        }

        let is_nameless = record.choice.candidates[program].named.is_empty();
        let mut has_evidence = false;
        if is_nameless
            && attempt.merit().is_some_and(|merit| merit.passed > 0 && !merit.passed_all())
        {
            let telling =
                self.telling[exercise].get_or_init(|| telling_cases(&self.exercises[exercise]));
            has_evidence =
                attempt.passes.iter().zip(telling).any(|(&passed, &tells)| passed && tells);
        }
        record.add(task.trial, attempt, has_evidence);
    }
}

impl Task {
    fn program(&self) -> Option<&Arc<Program>> {
        match &self.built {
            Some(Built::Ready(program)) => Some(program),
            _ => None,
        }
    }

    fn with_next_build(&self) -> Option<Task> {
        let next = self.program()?.alternative.clone()?;
        Some(Task { built: Some(Built::Ready(next)), ..self.clone() })
    }
}

/// Grades a program until it fails a case. It gives the results only if that never happens.
fn proof<'a>(program: &Program, exercise: &'a Exercise) -> Option<Results<'a>> {
    let mut results = Results::of(exercise);
    for case in &exercise.suite.cases {
        let judgement = exercise.grader.grade_case(program, case).ok()?;
        if !judgement.passed() {
            return None;
        }
        results.record(case, Ok(judgement));
    }
    Some(results)
}
