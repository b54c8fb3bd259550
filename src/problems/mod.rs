//! One module per statement, all in one shape.
//!
//! | File | What it holds |
//! |---|---|
//! | `rules.rs` | The idea, the types, the rule and the exact output. Start here |
//! | `read.rs` | Reading that forgives forms and points at mistakes, and `solve` |
//! | `short.rs` | The `main` of a contest entry, which trusts the statement |
//!
//! Only `judge bundle --short` runs a `short.rs`. It is a module here so that it is compiled,
//! formatted and linted with the rest.

/// Which of two monsters is left standing?
pub mod battle {
    pub(crate) mod read;
    pub(crate) mod rules;
    #[allow(dead_code)]
    mod short;

    pub use self::read::solve;
    pub use self::rules::{Monster, Outcome, fight};
}

/// How many of each piece are on the board?
pub mod chess {
    pub(crate) mod read;
    pub(crate) mod rules;
    #[allow(dead_code)]
    mod short;

    pub use self::read::solve;
    pub use self::rules::{Board, Piece, Tally, count};
}

/// How does Joe's walk among coins and zombies end?
pub mod zombies {
    pub(crate) mod read;
    pub(crate) mod rules;
    #[allow(dead_code)]
    mod short;

    pub use self::read::solve;
    pub use self::rules::{Joe, Map, Move, walk};
}
