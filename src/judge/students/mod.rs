//! Who handed in what.
//!
//! | File | Its job |
//! |---|---|
//! | `submissions` | For `judge class`: one file is one submission |
//! | `download`, `sites`, `roster` | For `judge gradebook`: which entries belong to which student |
//! | `archive`, `zip_list`, `zip_names` | Opens a zip |
//! | `files` | The files of one student |
//! | `student`, `kinds`, `by_products` | Which of those files are programs |
//! | `wanted` | Which student `--student` means |
//! | `names` | Which exercises the name of a program stands for |

mod archive;
mod by_products;
mod download;
mod entry;
mod files;
mod kinds;
mod names;
mod roster;
mod sites;
mod student;
mod submissions;
mod wanted;
mod zip_list;
mod zip_names;

pub use kinds::ProgramKind;
pub use names::{ExerciseName, exercises_named_by, is_for_another_list};
pub use roster::{Owner, Roster};
pub use sites::{moodle_label, with_signs_restored};
pub use student::Student;
#[cfg(test)]
pub use student::StudentProgram;
pub use submissions::Submission;
pub use wanted::name_with_id;
