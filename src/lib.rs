//! Exact solvers for three olympiad-style exercises.

#[clippy::msrv = "1.38"]
pub mod input;
#[clippy::msrv = "1.38"]
pub mod problems;
