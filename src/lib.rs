//! Exact solvers for three olympiad-style exercises.
//!
//! ```
//! use gabarito::{input::Reader, problems::battle};
//!
//! let answer = battle::solve(&mut Reader::new("21 7 7 12".as_bytes()))?;
//! assert_eq!(answer.to_string(), "1\n");
//! # Ok::<(), gabarito::input::Error>(())
//! ```
//!
//! # The map of the crate
//!
//! Each part uses only those below it.
//!
//! | Part | Its job |
//! |---|---|
//! | `bin/` | A solver each: flags in, answer out |
//! | `extras/` | What the flags add: dialogue, pictures, piece limits, random board, walls |
//! | `cli/` | What the solvers share: flags, help, stdin and stdout, exit codes |
//! | [`problems`] | One statement each. Start reading at [`problems::battle`] |
//! | [`input`] | Text to numbers and grids, with positions |
//!
//! `judge/` stands apart: it runs any program as a black box, and takes only source text from
//! the library. [`problems`] and [`input`] are the supported interface. `cli` and `extras` are
//! visible only because the binaries are separate crates.
//!
//! # Code that is submitted
//!
//! `judge bundle` pastes `problems/`, `input/` and `cli/respond.rs` into a file for online
//! judges, so they must compile on rustc 1.38 and on today's, in editions 2015 to 2024:
//!
//! - Import each item from its own file, by `use crate::…` or `use super::…`. The bundler follows
//!   those lines. Import from `std` with `use` too: edition 2015 has no `std::` in an expression.
//! - No `matches!`, `{name}` in a format string, `let … else`, `u32::MAX` or `strip_prefix`.
//!   Only the old compiler catches them all, and `.ci/run` uses it.
//! - No `unsafe`, threads, files, environment or test modules.
//!
//! # Adding a fourth problem
//!
//! Say that it is called `sum`.
//!
//! 1. Write `src/problems/sum.rs` in the shape of `battle.rs`, with a `solve`, and add
//!    `pub mod sum;` to `src/problems/mod.rs`.
//! 2. Write its help in `src/cli/help/sum.txt`. Copy `src/bin/battle.rs` to `src/bin/sum.rs`, and
//!    keep only the last branch, with `flags: &[]`.
//! 3. Add `source!("problems", "sum")` to `PROBLEMS` in `src/judge/sources.rs`.
//! 4. Put a `README.md` and some `NAME.in` and `NAME.out` pairs in `cases/sum/`.
//! 5. Run `INSTA_UPDATE=always cargo test`, and check the snapshots' new lines with `git diff`.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod extras;
#[clippy::msrv = "1.38"]
pub mod input;
#[clippy::msrv = "1.38"]
pub mod problems;
