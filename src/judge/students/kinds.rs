//! Which of a student's sources are programs, and how surely each is their answer to something.

use super::by_products::is_by_product;
use crate::program::{Project, Start, is_source_name};
use std::collections::HashSet;
use std::path::Path;

/// What a program seems to be, from the least to the most likely answer. Whatever it seems to be,
/// the cases that it passes count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProgramKind {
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

impl ProgramKind {
    /// Says whether it was handed in as a program, so that it may get a zero.
    pub fn is_program(self) -> bool {
        self > ProgramKind::Helper
    }
}

/// Gives the kind of each file of a project. A file that cannot be a program has none.
pub fn kinds(project: &Project) -> Vec<Option<ProgramKind>> {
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

    let mut kinds = Vec::new();
    for (index, file) in project.files.iter().enumerate() {
        let start = file.outline.start;
        if !is_source_name(&file.name) || (start == Start::Elsewhere && needed.contains(&index)) {
            kinds.push(None);
            continue;
        }
        let is_needed = needed_outside_tests.contains(&index);
        let kind = if is_by_product(&file.name, &file.path) {
            ProgramKind::ByProduct
        } else if is_needed && start == Start::Perhaps {
            ProgramKind::Helper
        } else if is_test(&file.name) {
            ProgramKind::Test
        } else if file.outline.is_template {
            ProgramKind::Template
        } else if is_needed {
            ProgramKind::Library
        } else {
            ProgramKind::Own
        };
        kinds.push(Some(kind));
    }
    kinds
}

/// `tests/a.py`, `soma_teste.c` and `SomaTest.java` are tests. `contest/a.py` is not.
fn is_test(name: &Path) -> bool {
    let name = name.to_string_lossy().replace("Test", " test").to_lowercase();
    name.split(|character: char| !character.is_alphabetic()).any(|word| word.starts_with("test"))
}
