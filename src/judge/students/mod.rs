//! Who handed in what.
//!
//! | File | Its job |
//! |---|---|
//! | `submissions` | For `judge class`: one file is one submission |
//! | `roster` | For `judge gradebook`: which entries of a download belong to which student |
//! | `files` | The files of one student, with their zips opened by `archive` |
//! | `student`, `standing`, `by_products` | Which of those files are programs |
//! | `names` | Which exercises the name of a program stands for |

mod archive;
mod by_products;
mod entry;
mod files;
mod names;
mod roster;
mod standing;
mod student;
mod submissions;
mod zip_names;

pub use names::{ExerciseName, exercises_named_by};
pub use roster::{Owner, Roster};
pub use standing::Standing;
pub use student::{Student, StudentProgram};
pub use submissions::Submission;
