//! Text to numbers and grids, with the position of every mistake.
//!
//! The files are layers, each built on the ones above it:
//!
//! | File | Its job |
//! |---|---|
//! | `error` | A mistake and its position |
//! | `decoder` | Bytes to characters, whatever the encoding |
//! | `cursor` | Characters to lines and columns |
//! | `titles` | The headings above the data |
//! | `word` | One would-be number |
//! | `reader` | Words and brackets, and the separators between them |
//! | `legend` | What the numbers in a grid stand for |
//! | `fast_lane` | A shortcut through long rows |
//! | `grid` | A rectangle of cell codes |
//! | `letters` | A stream of one-letter moves |

pub(crate) mod cursor;
mod decoder;
pub(crate) mod error;
mod fast_lane;
pub(crate) mod grid;
pub(crate) mod legend;
pub(crate) mod letters;
pub(crate) mod reader;
mod titles;
pub(crate) mod word;

pub use self::error::Error;
pub use self::reader::Reader;
