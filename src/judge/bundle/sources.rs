//! The library's own source files, embedded when `judge` is built.

pub struct Source {
    /// The name of its module.
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! source {
    ($folder:literal, $name:literal) => {
        Source { name: $name, text: include_str!(concat!("../", $folder, "/", $name, ".rs")) }
    };
}

/// Each has a solver of the same name.
pub const PROBLEMS: &[Source] =
    &[source!("problems", "battle"), source!("problems", "chess"), source!("problems", "zombies")];

/// In the order in which a bundle has them: each before those that it is built on.
pub const INPUT: &[Source] = &[
    source!("input", "letters"),
    source!("input", "grid"),
    source!("input", "fast_lane"),
    source!("input", "legend"),
    source!("input", "reader"),
    source!("input", "word"),
    source!("input", "titles"),
    source!("input", "cursor"),
    source!("input", "decoder"),
    source!("input", "error"),
];

pub const RESPOND: Source = source!("cli", "respond");

/// For messages.
pub fn problem_names() -> String {
    PROBLEMS.iter().map(|problem| problem.name).collect::<Vec<_>>().join(", ")
}
