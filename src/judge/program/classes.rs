//! Finds the rest of a Java program that does not build with the files of its own folder.
//!
//! 1. `javac` names the classes that it misses. The nearest file that has each one is added, until
//!    the program builds or no more is found. So an own `Stack` in another project stays out.
//! 2. If that fails, the program gets the nearest class for every name that it has. That helps one
//!    whose own `Stack` is in another folder, and is hidden by `import java.util.*`.

use super::build::{Build, BuildError};
use super::compile_error::Complaint;
use super::languages::ONE_DIALECT;
use super::project::Project;
use super::source::Source;
use super::tools::Tool;
use crate::process::Size;
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct Search<'a> {
    pub project: &'a Arc<Project>,
    /// The index of the source in the project.
    pub main: usize,
    pub source: &'a Source,
    pub tool: &'a Tool,
    pub memory: Size,
}

impl Search<'_> {
    /// Starts from the `complaint` with which `javac` refused the program in its own folder.
    pub fn look_further(&self, mut complaint: Complaint) -> Result<Build, BuildError> {
        let mut helpers = BTreeSet::new();
        loop {
            let missing = self.files_missed_in(complaint.message());
            if missing.is_subset(&helpers) {
                break;
            }
            helpers.extend(missing);
            match self.build_with(&helpers) {
                Err(BuildError::Refused(next)) => complaint = next,
                decided => return decided,
            }
        }

        let all_named = self.named_files();
        if all_named != helpers {
            match self.build_with(&all_named) {
                Err(BuildError::Refused(_)) => {}
                decided => return decided,
            }
        }
        Err(BuildError::Refused(complaint))
    }

    fn files_missed_in(&self, message: &str) -> BTreeSet<usize> {
        let nearest = self.project.nearest_to(self.main);
        let mut files = BTreeSet::new();
        for class in message.lines().filter_map(missing_name) {
            let has_class =
                |file: &&usize| self.project.files[**file].outline.classes.contains(class);
            files.extend(nearest.iter().find(has_class));
        }
        files
    }

    fn named_files(&self) -> BTreeSet<usize> {
        let mut files = BTreeSet::new();
        for file in self.project.imports.named_by(self.main) {
            if !self.project.files[file].outline.classes.is_empty() {
                files.insert(file);
            }
        }
        files
    }

    fn build_with(&self, helpers: &BTreeSet<usize>) -> Result<Build, BuildError> {
        let mut build = Build::new(self.source, self.tool, self.memory)?;
        for &helper in helpers {
            build.add_source(&Source::in_project(self.project, helper, self.source.language))?;
        }
        build.compile(ONE_DIALECT[0])?;
        Ok(build)
    }
}

/// Reads a line such as `symbol: class Conta`. `javac` takes the `Conta` of `Conta.Item` for a
/// package.
fn missing_name(line: &str) -> Option<&str> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["symbol:", "class" | "variable", name] => Some(name),
        [.., "package", name, "does", "not", "exist"] => Some(name),
        _ => None,
    }
}
