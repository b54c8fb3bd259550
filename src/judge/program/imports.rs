//! Which of a student's files each file names. Where several would do, the nearest is taken.

use super::Language;
use super::outline::{Outline, Start, is_header};
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::iter;
use std::path::{Path, PathBuf};

/// A file with one of these names stands for its folder in an import.
const FOLDER_FILES: [&str; 3] = ["__init__.py", "index.js", "mod.rs"];

/// One of a student's files. Others refer to it by its index.
pub struct ProjectFile {
    /// Its path within the student's work.
    pub name: PathBuf,
    /// An import may also call it by this path.
    pub shorter_name: Option<PathBuf>,
    /// The path of our copy.
    pub path: PathBuf,
    pub outline: Outline,
}

impl ProjectFile {
    fn names(&self) -> impl Iterator<Item = &PathBuf> {
        iter::once(&self.name).chain(&self.shorter_name)
    }
}

pub struct Imports {
    /// For each file, the files that it names.
    direct: Vec<Vec<usize>>,
    /// For each header, such as `add.h`, the source with the same name, such as `add.c`.
    partners: Vec<Option<usize>>,
}

impl Imports {
    pub fn of(files: &[ProjectFile]) -> Imports {
        let index = Index::of(files);
        let mut imports = Imports { direct: Vec::new(), partners: Vec::new() };
        for (user, file) in files.iter().enumerate() {
            let names = file.outline.imports.iter();
            imports.direct.push(names.filter_map(|name| index.find(user, name)).collect());
            imports.partners.push(index.partner(user));
        }
        imports
    }

    /// Gives the files that some other file names.
    pub fn all_named(&self) -> HashSet<usize> {
        self.direct.iter().flatten().copied().collect()
    }

    /// Lists the files that a file names, then those that they name, and so on.
    pub fn named_by(&self, file: usize) -> Vec<usize> {
        reachable(file, |user| self.direct[user].clone())
    }

    /// Lists the same files, and also the partner of each header with all that it names.
    pub fn needed_by(&self, file: usize) -> Vec<usize> {
        reachable(file, |user| [&self.direct[user][..], self.partners[user].as_slice()].concat())
    }
}

fn reachable(first: usize, next_of: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut found = vec![first];
    let mut seen = HashSet::from([first]);
    let mut done = 0;
    while let Some(&file) = found.get(done) {
        for next in next_of(file) {
            if seen.insert(next) {
                found.push(next);
            }
        }
        done += 1;
    }
    found.split_off(1)
}

/// Gives a key that sorts paths by the steps up and then down the folders, from `from`.
pub fn distance(from: &Path, to: &Path) -> (usize, usize, usize) {
    let shared = from.iter().zip(to).take_while(|(left, right)| left == right).count();
    let steps_up = from.iter().count() - shared;
    let steps_down = to.iter().count() - shared;
    // Of `add.c` and `add (1).c`, the shorter name is more likely the one in use.
    (steps_up, steps_down, to.as_os_str().len())
}

/// The student's files, ready to be looked up.
struct Index<'a> {
    files: &'a [ProjectFile],
    /// Each file is here under the last part of every name by which it can be imported.
    by_name: HashMap<&'a OsStr, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn of(files: &'a [ProjectFile]) -> Index<'a> {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            let mut keys = Vec::from_iter(file.outline.classes.iter().map(OsStr::new));
            for name in file.names() {
                keys.extend(name.file_name());
                keys.extend(name.file_stem());
                if stands_for_folder(name) {
                    keys.extend(name.parent().and_then(Path::file_name));
                }
            }
            for key in keys {
                by_name.entry(key).or_default().push(index);
            }
        }
        Index { files, by_name }
    }

    fn find(&self, user: usize, import: &str) -> Option<usize> {
        let language = Language::of(&self.files[user].name);
        let fits = |file: &ProjectFile, name: &Path| {
            let is_module = file.outline.classes.contains(import)
                || name.with_extension("").ends_with(import)
                || (stands_for_folder(name) && name.with_file_name("").ends_with(import));
            name.ends_with(import)
                || (is_module && language.is_some_and(|language| language.can_import(name)))
        };
        let is_it = |file: &ProjectFile| file.names().any(|name| fits(file, name));
        self.nearest(user, Path::new(import).file_name()?, is_it)
    }

    fn partner(&self, header: usize) -> Option<usize> {
        let name = &self.files[header].name;
        if !is_header(name) {
            return None;
        }
        let language = Language::named("C++")?;
        let is_library =
            |file: &ProjectFile| language.can_link(&file.name) && file.outline.start != Start::Here;
        let mut stems = self.files[header].names().filter_map(|name| name.file_stem());
        stems.find_map(|stem| self.nearest(header, stem, is_library))
    }

    fn nearest(
        &self,
        user: usize,
        key: &OsStr,
        fits: impl Fn(&ProjectFile) -> bool,
    ) -> Option<usize> {
        let namesakes = self.by_name.get(key)?.iter().copied();
        let candidates = namesakes.filter(|&file| file != user && fits(&self.files[file]));
        candidates.min_by_key(|&file| distance(&self.files[user].name, &self.files[file].name))
    }
}

fn stands_for_folder(name: &Path) -> bool {
    FOLDER_FILES.iter().any(|file| name.ends_with(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Names the files that the first source needs.
    fn needed(sources: &[(&str, &str)]) -> String {
        let mut files = Vec::new();
        for &(name, text) in sources {
            let language = Language::of(name.as_ref()).or(Language::named("c")).unwrap();
            let outline = (language.outline)(text);
            files.push(ProjectFile {
                name: name.into(),
                shorter_name: None,
                path: name.into(),
                outline,
            });
        }
        let needed = Imports::of(&files).needed_by(0);
        Vec::from_iter(needed.iter().map(|&file| sources[file].0)).join(" ")
    }

    #[test]
    fn a_header_brings_its_partner() {
        let sources = [
            ("src/soma.c", "#include \"add.h\"\n#include <queue>"),
            ("src/queue.c", ""),
            ("include/add.h", ""),
            ("src/add.c", "int main() {}"),
            ("lib/add.c", "#include \"table.inc\""),
            ("lib/table.inc", ""),
        ];
        assert_eq!(needed(&sources), "include/add.h lib/add.c lib/table.inc");
    }

    #[test]
    fn the_nearest_module_in_the_same_language_is_taken() {
        let sources = [
            ("b/main.py", "import util, random, main\nfrom lib.io import read"),
            ("a/util.py", ""),
            ("b/lib/__init__.py", ""),
            ("b/lib/io.py", ""),
            ("b/util.py", "import main"),
            ("random.js", ""),
        ];
        assert_eq!(needed(&sources), "b/lib/__init__.py b/lib/io.py b/util.py");
    }

    #[test]
    fn a_java_class_is_found_in_a_file_of_any_name() {
        let sources = [
            ("a/Main.java", "class Main { Conta conta; }"),
            ("a/outro.java", "class Outro {} class Conta {}"),
            ("b/Main.java", "class Main {}"),
        ];
        assert_eq!(needed(&sources), "a/outro.java");
    }
}
