//! Many students on several exercises.
//!
//! | File | Its job |
//! |---|---|
//! | `choice`, `seating` | Which trials to make, and which program counts where |
//! | `trials` | Makes the trials of the whole class, a round at a time |
//! | `telling` | Which cases are evidence |
//! | `record` | What came of one student's trials |
//! | `doubts` | Whether the teacher may have meant another layout |

mod choice;
mod doubts;
mod record;
mod seating;
mod telling;
mod trials;

pub use choice::Reason;
pub use doubts::doubts_about_layout;
pub use record::{Attempt, Record};

use super::{Count, Exercise, Tally, Votes};
use crate::fault::Fault;
use crate::students::{ExerciseName, Student};
use choice::ROUNDS;
use trials::Trials;

pub struct Gradebook<'a> {
    /// The exercises go by the names of their folders.
    pub names: &'a [String],
    pub exercises: &'a [Exercise],
    pub records: Vec<Record<'a>>,
    pub tally: Tally,
}

impl<'a> Gradebook<'a> {
    pub fn grade(
        students: &'a [Student],
        names: &'a [String],
        exercises: &'a [Exercise],
        threads: usize,
        mut on_progress: impl FnMut(Count) + Send,
        faults: &mut Vec<Fault>,
    ) -> Gradebook<'a> {
        let parsed_names: Vec<_> = names.iter().map(|name| ExerciseName::new(name)).collect();
        let records = students.iter().map(|student| Record::new(student, &parsed_names)).collect();
        let mut trials = Trials::new(records, exercises, threads);
        for round in ROUNDS {
            trials.make(round, &mut on_progress);
        }

        let Trials { mut records, tally, faults: new_faults, .. } = trials;
        faults.extend(new_faults);
        for record in &mut records {
            record.decide();
        }
        Gradebook { names, exercises, records, tally }
    }

    pub fn votes(&self, exercise: usize) -> Votes {
        let mut votes = Votes::default();
        for attempt in self.records.iter().filter_map(|record| record.counted(exercise)) {
            if attempt.outcome.is_ok() {
                votes.add(&attempt.passes);
            }
        }
        votes
    }
}
