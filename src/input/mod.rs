//! Text to numbers and grids, with the position of every mistake.
//!
//! # From bytes to a grid, in order
//!
//! Take a file that Notepad saved, with the lines `Mapa:`, `0,11` and `22,0`.
//!
//! 1. **Decode.** `decoder` reads the bytes through one fixed buffer, and gives characters. After
//!    this step, the encoding no longer matters.
//! 2. **Count.** `cursor` gives each character its line and column, and turns every line end into
//!    `\n`. An `error` takes its place from here.
//! 3. **Skip.** `first_line` decides that `Mapa:` is a title. `skipped` steps over it and leaves a
//!    note. It also remembers it, in case that it held data.
//! 4. **Split.** `reader` passes over blanks and separators, as `characters` defines them, and
//!    says what comes next: a `word`, a bracket or a line end. It keeps what stood between two
//!    words as a `gap`, which shows an empty cell or a decimal comma.
//! 5. **Shape.** `grid` asks the reader for one row after another. `legend` turns each number into
//!    a cell, and `cells` checks that the rows make a rectangle. The middle of a long row takes
//!    the `fast_lane`, which does steps 4 and 5 on raw bytes.
//!
//! A problem with only a few numbers stops after step 4. One with moves goes on with `letters`.

pub(crate) mod cells;
pub(crate) mod characters;
pub(crate) mod cursor;
mod decoder;
pub(crate) mod error;
mod fast_lane;
pub(crate) mod first_line;
mod gap;
pub(crate) mod grid;
pub(crate) mod legend;
pub(crate) mod letters;
pub(crate) mod reader;
mod skipped;
pub(crate) mod word;

pub use self::error::Error;
pub use self::reader::Reader;
