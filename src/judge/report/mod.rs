//! Results in words, for people and for CI.

mod details;
mod difference;
pub mod junit;
pub mod terminal;
