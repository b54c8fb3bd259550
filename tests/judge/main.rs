//! The `judge` command. `../README.md` says what each file checks.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod builds;
mod bundle;
mod checkers;
mod choices;
mod classes;
mod comparing;
mod dialects;
mod downloads;
mod earlier_files;
mod explanations;
mod feedback;
mod files;
mod finding;
mod gradebook;
mod grades;
mod helpers;
mod hints;
mod inputs;
mod javascript;
mod keyboard;
mod languages;
mod messy_class;
mod notes;
mod one_student;
mod points;
mod processes;
mod regrades;
mod reports;
mod rules;
mod rust_sources;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod sandbox;
#[cfg(unix)]
mod signals;
mod sizes;
mod slips;
mod stress;
mod uploads;
mod usage;
#[cfg(windows)]
mod windows;
mod worksheets;
#[cfg(target_os = "linux")]
mod zips;
