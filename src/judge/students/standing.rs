//! Which of a student's sources are programs, and how surely each is their answer to something.

use super::by_products::is_by_product;
use crate::program::{Project, Start, is_source_name};
use std::collections::HashSet;
use std::path::Path;

/// What a program seems to be, from the least to the most likely answer. Whatever it seems to be,
/// the cases that it passes count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A tool wrote it.
    ByProduct,
    /// It prints nothing by itself, and another program uses it.
    Helper,
    Test,
    /// It is what an IDE puts in a new project.
    Template,
    /// It prints, but another program imports it.
    Library,
    Own,
}

impl Standing {
    /// Says whether it was handed in as a program, so that it may get a zero.
    pub fn is_program(self) -> bool {
        self > Standing::Helper
    }
}

/// Gives the standing of each file of a project. A file that cannot be a program has none.
pub fn standings(project: &Project) -> Vec<Option<Standing>> {
    let mut needed = HashSet::new();
    let mut needed_outside_tests = HashSet::new();
    for (index, file) in project.files.iter().enumerate() {
        if is_source_name(&file.name) && file.outline.start != Start::Elsewhere {
            let files = project.imports.needed_by(index);
            needed.extend(files.iter().copied());
            if !is_test(&file.name) {
                needed_outside_tests.extend(files);
            }
        }
    }

    let mut standings = Vec::new();
    for (index, file) in project.files.iter().enumerate() {
        let start = file.outline.start;
        if !is_source_name(&file.name) || (start == Start::Elsewhere && needed.contains(&index)) {
            standings.push(None);
            continue;
        }
        let is_needed = needed_outside_tests.contains(&index);
        let standing = if is_by_product(&file.name, &file.path) {
            Standing::ByProduct
        } else if is_needed && start == Start::Perhaps {
            Standing::Helper
        } else if is_test(&file.name) {
            Standing::Test
        } else if file.outline.is_template {
            Standing::Template
        } else if is_needed {
            Standing::Library
        } else {
            Standing::Own
        };
        standings.push(Some(standing));
    }
    standings
}

/// `tests/a.py`, `soma_teste.c` and `SomaTest.java` are tests. `contest/a.py` is not.
fn is_test(name: &Path) -> bool {
    let name = name.to_string_lossy().replace("Test", " test").to_lowercase();
    name.split(|character: char| !character.is_alphabetic()).any(|word| word.starts_with("test"))
}
