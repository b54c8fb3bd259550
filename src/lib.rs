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
//! | `bin/` | A solver each: read, solve, print |
//! | `cli/` | What the solvers share, and then each one's options, help and pictures |
//! | [`problems`] | One statement each. Start reading at `problems/battle/rules.rs` |
//! | [`input`] | Text to numbers and grids, with positions |
//!
//! `judge/` stands apart: it runs any program as a black box, and takes only source text from
//! the library. [`problems`] and [`input`] are the supported interface. `cli` is visible only
//! because the binaries are separate crates.
//!
//! # Code that is submitted
//!
//! `judge bundle` pastes `problems/`, `input/` and `cli/respond.rs` into a file for online
//! judges, so they must compile on rustc 1.38 and on today's, in editions 2015 to 2024:
//!
//! - Import each item from its own file, by `use crate::…` or `use super::…`, on one line. The
//!   bundler follows those lines.
//! - No `matches!`, `{name}` in a format string, `let … else`, `u32::MAX` or `strip_prefix`.
//!   Only the old compiler catches them all, and `.ci/run` uses it.
//! - No `unsafe`, threads, files, environment or test modules.
//! - `short.rs` must use all of `rules.rs`, or the contest entry has a warning for dead code.
//!
//! # Adding a fourth problem
//!
//! Say that it is called `stairs`. Its name becomes a command, so take one that no command has.
//!
//! 1. Copy `src/problems/battle/` to `src/problems/stairs/`, and rewrite its three files. In
//!    `read.rs`, [`input::Reader::whole_number`] reads each value and [`input::Reader::finish`]
//!    checks the end. Add a `stairs` module to `src/problems/mod.rs`.
//! 2. Copy `src/bin/battle.rs` to `src/bin/stairs.rs`, and `mod.rs` and `help.txt` from
//!    `src/cli/battle/` to `src/cli/stairs/`. Keep only the flags that you need (`judge stress` needs
//!    `--random`, `--seed` and `--size`), and add `pub mod stairs;` to `src/cli/mod.rs`.
//! 3. Add `problem!("stairs")` to `PROBLEMS` in `src/judge/bundle/sources.rs`. The help and the
//!    messages of `judge` take their lists from there.
//! 4. Put a `README.md` and some `NAME.in` and `NAME.out` pairs in `cases/stairs/`.
//! 5. Run `cargo fmt` and `INSTA_UPDATE=always cargo test`. Check the snapshots' new lines with
//!    `git diff`.

#[doc(hidden)]
pub mod cli;
#[clippy::msrv = "1.38"]
pub mod input;
#[clippy::msrv = "1.38"]
pub mod problems;
