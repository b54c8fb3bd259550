//! The library's own source files, embedded when `judge` is built.

pub struct Source {
    /// The name of its module.
    pub name: &'static str,
    pub text: &'static str,
}

/// The three files of a problem. Each problem has a solver of the same name.
pub struct Problem {
    pub name: &'static str,
    pub rules: Source,
    pub read: Source,
    pub short: Source,
}

macro_rules! source {
    ($folder:expr, $name:literal) => {
        Source { name: $name, text: include_str!(concat!("../../", $folder, "/", $name, ".rs")) }
    };
}

macro_rules! problem {
    ($name:literal) => {
        Problem {
            name: $name,
            rules: source!(concat!("problems/", $name), "rules"),
            read: source!(concat!("problems/", $name), "read"),
            short: source!(concat!("problems/", $name), "short"),
        }
    };
}

pub const PROBLEMS: &[Problem] = &[problem!("battle"), problem!("chess"), problem!("zombies")];

/// The layers of the reader are in the order of a bundle: each before those that it is built on.
pub const INPUT: &[Source] = &[
    source!("input", "letters"),
    source!("input", "grid"),
    source!("input", "cells"),
    source!("input", "fast_lane"),
    source!("input", "legend"),
    source!("input", "reader"),
    source!("input", "gap"),
    source!("input", "skipped"),
    source!("input", "first_line"),
    source!("input", "word"),
    source!("input", "cursor"),
    source!("input", "decoder"),
    source!("input", "characters"),
    source!("input", "error"),
];

pub const RESPOND: Source = source!("cli", "respond");
