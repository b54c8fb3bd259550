//! From what programs do to their verdicts.

pub mod alternatives;
mod attempt;
mod batch;
mod digest;
mod exercise;
mod failure;
mod gradebook;
mod grader;
mod hundredths;
mod job;
mod limits;
pub mod parallel;
mod points;
mod queue;
mod results;
pub mod stress;
mod suspects;
mod verdict;

pub use batch::{Batch, Event, Part};
pub use digest::Digest;
pub use exercise::Exercise;
pub use gradebook::{Column, Gradebook, Pair, Reason, Record, Trial};
pub use grader::Grader;
pub use hundredths::{Hundredths, Share};
pub use job::{Job, Standing};
pub use limits::{ByLanguage, LimitRules};
pub use points::Points;
pub use queue::Count;
pub use results::{Graded, Merit, Results, Tally};
pub use suspects::{Vote, Votes};
pub use verdict::{Crash, Judgement, Printed, Verdict};
