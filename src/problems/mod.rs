//! One module per statement, all in one shape: types, the rule, the answer, reading, `solve`.

pub mod battle;
pub mod chess;
pub mod zombies;
