//! Makes the trials of a whole class, a phase at a time. A program is built only once.

use super::choice::Phase;
use super::evidence::AnswerDigests;
use super::record::Record;
use super::trial::{Pair, Trial};
use crate::fault::Fault;
use crate::grade::{Batch, Count, Exercise, Job, Results, Standing, Tally, alternatives};
use crate::program::{Built, Toolbox};
use std::collections::HashMap;

pub struct Phases<'a> {
    pub records: Vec<Record<'a>>,
    pub tally: Tally,
    pub faults: Vec<Fault>,
    exercises: &'a [Exercise],
    toolbox: &'a Toolbox,
    answers: AnswerDigests,
    /// The builds that the second phase may need, by student and program.
    builds: HashMap<(usize, usize), Built>,
}

/// A batch, with the student and the pair of each of its jobs.
struct Plan<'a> {
    batch: Batch<'a>,
    pairs: Vec<(usize, Pair)>,
}

impl<'a> Phases<'a> {
    pub fn new(
        records: Vec<Record<'a>>,
        exercises: &'a [Exercise],
        toolbox: &'a Toolbox,
    ) -> Phases<'a> {
        Phases {
            records,
            tally: Tally::default(),
            faults: Vec::new(),
            exercises,
            toolbox,
            answers: AnswerDigests::default(),
            builds: HashMap::new(),
        }
    }

    pub fn play(&mut self, phase: Phase, on_progress: &mut (impl FnMut(Count) + Send)) {
        let Plan { batch, pairs } = self.plan_of(phase);
        alternatives::grade(batch, on_progress, |job, results, built| {
            let (student, pair) = pairs[job];
            let has_failed = results.passed() < results.suite.cases.len();
            if has_failed && phase == Phase::Named {
                if let Ok(built) = &*built {
                    self.builds.insert((student, pair.program), built.clone());
                }
            }
            self.keep(student, pair, results);
        });
    }

    fn plan_of(&mut self, phase: Phase) -> Plan<'a> {
        let mut plan = Plan { batch: Batch::new(self.toolbox), pairs: Vec::new() };
        for (student, record) in self.records.iter().enumerate() {
            let pairs = record.pairs_in(phase);
            for of_program in pairs.chunk_by(|left, right| left.program == right.program) {
                let index = of_program[0].program;
                let program = match self.builds.remove(&(student, index)) {
                    Some(built) => plan.batch.add_built(built),
                    None => plan.batch.add_program(record.student.programs[index].recipe.clone()),
                };
                for &pair in of_program {
                    self.add_job(&mut plan, student, pair, program);
                }
            }
        }
        plan
    }

    fn add_job(&self, plan: &mut Plan<'a>, student: usize, pair: Pair, program: usize) {
        let counts_anyway = self.records[student].needs_no_evidence(pair);
        let standing = if counts_anyway { Standing::Counts } else { Standing::MayBeStray };
        let exercise = &self.exercises[pair.exercise];
        plan.batch.jobs.push(Job { program, exercise, cases: &exercise.suite.cases, standing });
        plan.pairs.push((student, pair));
    }

    fn keep(&mut self, student: usize, pair: Pair, results: Results<'a>) {
        let is_only_student = self.records.len() == 1;
        let record = &mut self.records[student];
        self.tally.add(&results);
        self.faults.extend_from_slice(&results.faults);

        let mut right_answers = 0;
        if !record.needs_no_evidence(pair) && results.merit().is_ok() {
            right_answers = self.answers.count_right(&results);
        }
        let mut trial = Trial::of(&results, right_answers);
        if is_only_student {
            trial.results = Some(results);
        }
        record.add(pair, trial);
    }
}
