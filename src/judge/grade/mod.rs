//! From what programs do to their verdicts.

mod batch;
mod evidence;
mod grader;
mod limits;
pub mod parallel;
mod points;
mod queue;
mod results;
pub mod stress;
mod verdict;

pub use batch::{Batch, Event, Job};
pub use grader::Grader;
pub use limits::{ByLanguage, LimitRules};
pub use points::Points;
pub use queue::Count;
pub use results::{Graded, Results};
pub use verdict::{Crash, Grade, Verdict, unchecked_limits};

use crate::suite::Suite;

/// Cases, with the rules by which a program is graded on them.
pub struct Exercise {
    pub suite: Suite,
    pub grader: Grader,
    /// What each group of the suite is worth, if there are points.
    pub points: Option<Vec<u32>>,
}
