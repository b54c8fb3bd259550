//! Many students on several exercises.
//!
//! | File | Its job |
//! |---|---|
//! | `trial` | A `Pair` is one program and one exercise. A `Job` runs it, and a `Trial` is its result |
//! | `choice`, `assignment`, `evidence` | Which pairs to try, and which of them count |
//! | `phases` | Tries the pairs of the whole class |
//! | `record` | One student's trials, and what came of them |

mod assignment;
mod choice;
mod evidence;
mod phases;
mod record;
mod trial;

pub use record::{Reason, Record};
pub use trial::{Pair, Trial};

use super::{Count, Exercise, Hundredths, Share, Tally, Votes};
use crate::fault::Fault;
use crate::program::Toolbox;
use crate::students::{ExerciseName, Student};
use choice::Phase;
use phases::Phases;
use std::path::PathBuf;

/// What a gradebook knows of an exercise, beside its cases and its rules.
pub struct Column {
    /// An exercise goes by the name of its folder.
    pub name: String,
    pub folder: PathBuf,
    /// How many times its mark counts in the grade.
    pub weight: Hundredths,
    /// For each group, whether the feedback must not show its cases.
    pub is_secret: Vec<bool>,
    /// The same for each case that could not be checked.
    pub is_unchecked_secret: Vec<bool>,
}

pub struct Gradebook<'a> {
    /// There is a column for each exercise.
    pub columns: &'a [Column],
    pub exercises: &'a [Exercise],
    pub records: Vec<Record<'a>>,
    pub tally: Tally,
}

impl Column {
    pub fn names_of(columns: &[Column]) -> Vec<ExerciseName> {
        columns.iter().map(|column| ExerciseName::new(&column.name)).collect()
    }
}

impl<'a> Gradebook<'a> {
    pub fn grade(
        students: &'a [Student],
        columns: &'a [Column],
        exercises: &'a [Exercise],
        toolbox: &'a Toolbox,
        mut on_progress: impl FnMut(Count) + Send,
        faults: &mut Vec<Fault>,
    ) -> Gradebook<'a> {
        let names = Column::names_of(columns);
        let records = students.iter().map(|student| Record::new(student, &names)).collect();
        let mut phases = Phases::new(records, exercises, toolbox);
        phases.play(Phase::Named, &mut on_progress);
        phases.play(Phase::Unsolved, &mut on_progress);

        let Phases { mut records, tally, faults: new_faults, .. } = phases;
        faults.extend(new_faults);
        let weights: Vec<_> = columns.iter().map(|column| column.weight).collect();
        for record in &mut records {
            record.decide(&weights);
        }
        Gradebook { columns, exercises, records, tally }
    }

    /// Gives a student's part of the highest possible total, with the weights. There is none for a
    /// student with no mark at all, or with one that a fault kept from being graded.
    pub fn share(&self, record: &Record) -> Option<Share> {
        let mut share = Share { earned: 0, possible: 0 };
        let mut has_any_mark = false;
        for (exercise, column) in self.columns.iter().enumerate() {
            if record.may_have_lost_to_a_fault(exercise) {
                return None;
            }
            let weight = u128::from(column.weight.0);
            share.possible += weight * u128::from(self.exercises[exercise].full_mark());
            if let Some(mark) = record.mark(exercise) {
                share.earned += weight * u128::from(mark);
                has_any_mark = true;
            }
        }
        if has_any_mark && share.possible > 0 { Some(share) } else { None }
    }

    pub fn votes(&self, exercise: usize) -> Votes {
        let mut votes = Votes::default();
        for trial in self.records.iter().filter_map(|record| record.counted(exercise)) {
            if trial.outcome.is_ok() {
                votes.add(&trial.votes);
            }
        }
        votes
    }
}
