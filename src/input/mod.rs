//! Text to numbers and grids, with the position of every mistake.
//!
//! The files are layers, each built on the ones above it:
//!
//! | File | Its job |
//! |---|---|
//! | `error` | A mistake and its position |
//! | `characters` | Blanks, separators and quotes |
//! | `decoder` | Bytes to characters, whatever the encoding |
//! | `cursor` | Characters to lines and columns |
//! | `word` | One would-be number |
//! | `first_line` | Whether a line is a title, a header or data |
//! | `skipped` | The titles and labels that were skipped, and whether they held data |
//! | `gap` | What stands between two values, and rows that have a second reading |
//! | `reader` | Words and brackets |
//! | `legend` | What the numbers in a grid stand for |
//! | `fast_lane` | A shortcut through long rows |
//! | `grid` | A rectangle of cell codes |
//! | `letters` | A stream of one-letter moves |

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
