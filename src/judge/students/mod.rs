//! Who handed in what.
//!
//! | File | Its job |
//! |---|---|
//! | `submissions` | For `judge class`: one file is one submission |
//! | `roster` | For `judge gradebook`: which entries of a download belong to which student |
//! | `files` | The files of one student, with their zips opened by `archive` |
//! | `programs` | Which of those files make up a program |
//! | `choice` | Which program is for which exercise |

mod archive;
pub mod choice;
mod files;
mod programs;
mod roster;
mod student;
mod submissions;
mod zip_names;

pub use roster::{Owner, Roster};
pub use student::{Student, StudentProgram};
pub use submissions::Submission;
