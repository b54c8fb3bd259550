//! Who handed in what.

mod submissions;

pub use submissions::Submission;
