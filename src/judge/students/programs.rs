//! Which of a student's files make up a program. It looks only at names and outlines.
//!
//! From a source, follow what it needs: the files that it imports, and those that define a name
//! which it uses. Where several files would do, the nearest is taken. A source is a program if it
//! has a `main`, or if no other source needs it.

use crate::program::{Language, Outline, Start, is_header, is_source_name};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// A file with one of these names stands for its folder in an import.
const FOLDER_FILES: [&str; 3] = ["__init__.py", "index.js", "mod.rs"];

pub struct OutlinedFile {
    pub name: PathBuf,
    pub outline: Outline,
}

/// The files of one program, as indexes into the student's files.
pub struct Grouping {
    pub main: usize,
    /// The compiler finds these by itself, through an import.
    pub imported: BTreeSet<usize>,
    /// These are needed for a name that they define.
    pub linked: BTreeSet<usize>,
    /// Another program imports this script, so it may be no program at all.
    pub may_be_module: bool,
}

pub fn programs(files: &[OutlinedFile]) -> Vec<Grouping> {
    let index = Index::of(files);
    let sources = (0..files.len()).filter(|&file| is_source_name(&files[file].name));
    let groupings: Vec<_> = sources.map(|main| index.follow(main)).collect();

    let by_main: HashMap<_, _> =
        groupings.iter().map(|grouping| (grouping.main, grouping)).collect();
    let mut helpers = HashSet::new();
    for user in &groupings {
        for helper in user.helpers() {
            // Of two files with no `main` that need each other, either may be the program.
            let needs_user = by_main.get(&helper).is_some_and(|other| other.has_helper(user.main));
            if files[user.main].outline.start == Start::Here || !needs_user {
                helpers.insert(helper);
            }
        }
    }

    let mut programs = Vec::new();
    for grouping in groupings {
        match (files[grouping.main].outline.start, helpers.contains(&grouping.main)) {
            (Start::Here, _) | (_, false) => programs.push(grouping),
            (Start::Perhaps, true) => programs.push(Grouping { may_be_module: true, ..grouping }),
            (Start::Elsewhere, true) => {}
        }
    }
    programs
}

impl Grouping {
    pub fn helpers(&self) -> impl Iterator<Item = usize> {
        self.imported.union(&self.linked).copied()
    }

    fn has_helper(&self, file: usize) -> bool {
        self.imported.contains(&file) || self.linked.contains(&file)
    }
}

/// The student's files, ready to be looked up.
struct Index<'a> {
    files: &'a [OutlinedFile],
    /// Each file is here under the last part of every path by which it can be imported.
    by_name: HashMap<&'a OsStr, Vec<usize>>,
    by_definition: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn of(files: &'a [OutlinedFile]) -> Index<'a> {
        let mut index = Index { files, by_name: HashMap::new(), by_definition: HashMap::new() };
        for (file, OutlinedFile { name, outline }) in files.iter().enumerate() {
            let folder = name.parent().and_then(Path::file_name);
            let folder = if stands_for_folder(name) { folder } else { None };
            for key in [name.file_name(), name.file_stem(), folder].into_iter().flatten() {
                index.by_name.entry(key).or_default().push(file);
            }
            for definition in &outline.defines {
                index.by_definition.entry(definition).or_default().push(file);
            }
        }
        index
    }

    /// Collects all that a source needs. Imports go first, because they leave no doubt.
    fn follow(&self, main: usize) -> Grouping {
        let mut grouping = Grouping {
            main,
            imported: BTreeSet::new(),
            linked: BTreeSet::new(),
            may_be_module: false,
        };
        let mut members = Vec::new();
        let mut defined = HashSet::new();
        let mut waiting = vec![main];
        let mut next_to_link = 0;
        loop {
            while let Some(file) = waiting.pop() {
                if members.contains(&file) {
                    continue;
                }
                members.push(file);
                defined.extend(self.files[file].outline.defines.iter().map(String::as_str));
                for import in &self.files[file].outline.imports {
                    let found = self.imported_by(file, import.as_ref(), main);
                    grouping.imported.extend(found);
                    waiting.extend(found);
                }
            }
            let Some(&file) = members.get(next_to_link) else { break };
            match self.next_link(file, main, &members, &defined) {
                Some(helper) => {
                    grouping.linked.insert(helper);
                    waiting.push(helper);
                }
                None => next_to_link += 1,
            }
        }
        grouping.imported.remove(&main);
        grouping
    }

    fn imported_by(&self, user: usize, import: &Path, main: usize) -> Option<usize> {
        let is_it = |&file: &usize| {
            let name = &self.files[file].name;
            let is_module = name.with_extension("").ends_with(import)
                || (stands_for_folder(name) && name.with_file_name("").ends_with(import));
            file != user && (name.ends_with(import) || (is_module && self.can_join(file, main)))
        };
        self.nearest(user, self.by_name.get(import.file_name()?)?.iter().copied().filter(is_it))
    }

    /// Finds one more source that a member needs: the `add.c` of an `add.h`, or else one that
    /// defines a name which the program still lacks.
    fn next_link(
        &self,
        user: usize,
        main: usize,
        members: &[usize],
        defined: &HashSet<&str>,
    ) -> Option<usize> {
        let OutlinedFile { name, outline } = &self.files[user];
        let can_link = |&file: &usize| self.can_link(file, main);
        if is_header(name) {
            let namesakes = self.by_name[name.file_stem()?].iter().copied();
            let partner = self.nearest(user, namesakes.filter(can_link));
            if partner.is_some_and(|partner| !members.contains(&partner)) {
                return partner;
            }
        }
        for used in outline.uses.iter().filter(|used| !defined.contains(used.as_str())) {
            let Some(definers) = self.by_definition.get(used.as_str()) else { continue };
            if let Some(helper) = self.nearest(user, definers.iter().copied().filter(can_link)) {
                return Some(helper);
            }
        }
        None
    }

    fn can_join(&self, file: usize, main: usize) -> bool {
        match (Language::of(&self.files[main].name), Language::of(&self.files[file].name)) {
            (Some(language), Some(other)) => language.helper_languages.contains(&other.name),
            _ => false,
        }
    }

    fn can_link(&self, file: usize, main: usize) -> bool {
        let has_main = self.files[file].outline.start == Start::Here;
        let language = Language::of(&self.files[main].name);
        let allows_main = language.is_some_and(|language| language.helpers_may_have_main);
        self.can_join(file, main) && (allows_main || !has_main)
    }

    /// Picks the file that is fewest steps away, up and down the folders.
    fn nearest(&self, user: usize, candidates: impl Iterator<Item = usize>) -> Option<usize> {
        let from = &self.files[user].name;
        candidates.min_by_key(|&file| {
            let to = &self.files[file].name;
            let shared = from.iter().zip(to).take_while(|(left, right)| left == right).count();
            let steps_up = from.iter().count() - shared;
            let steps_down = to.iter().count() - shared;
            (steps_up, steps_down, to.as_os_str().len())
        })
    }
}

fn stands_for_folder(name: &Path) -> bool {
    FOLDER_FILES.iter().any(|file| name.ends_with(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each program is its main file, then `+` and a helper. A `?` says that it may be a module.
    fn grouped(sources: &[(&str, &str)]) -> String {
        let outlined = |&(name, text): &(&str, &str)| {
            let language = Language::of(name.as_ref()).or(Language::named("c")).unwrap();
            OutlinedFile { name: name.into(), outline: (language.outline)(text) }
        };
        let files: Vec<_> = sources.iter().map(outlined).collect();
        let show = |program: &Grouping| {
            let members = [program.main].into_iter().chain(program.helpers());
            let names: Vec<_> = members.map(|file| sources[file].0).collect();
            names.join("+") + if program.may_be_module { "?" } else { "" }
        };
        programs(&files).iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_c_program_takes_only_the_helpers_that_it_needs() {
        let sources = [
            ("soma.c", "#include \"add.h\"\nint main() { return add(1); }"),
            ("media.c", "int half(int); int main() { return half(2); }"),
            ("other.c", "int half(int n) { return n; } int main() {}"),
            ("add.h", "int add(int);"),
            ("add (1).c", "int add(int n) { return 0; }"),
            ("add.c", "int add(int n) { return n; }"),
            ("math.c", "int half(int n) { return n / 2; }"),
        ];
        assert_eq!(grouped(&sources), "soma.c+add.h+add.c media.c+math.c other.c add (1).c");
    }

    #[test]
    fn the_nearest_of_two_helpers_is_taken() {
        let sources = [
            ("a/main.py", "import util, random"),
            ("a/util.py", ""),
            ("b/main.py", "import util\nfrom lib.io import read"),
            ("b/lib/__init__.py", ""),
            ("b/lib/io.py", ""),
            ("b/util.py", "if __name__ == '__main__': pass"),
            ("random.js", ""),
        ];
        let programs = "a/main.py+a/util.py a/util.py? b/main.py+b/lib/__init__.py+b/lib/io.py+b/util.py \
                        b/lib/__init__.py? b/lib/io.py? b/util.py random.js";
        assert_eq!(grouped(&sources), programs);
    }

    #[test]
    fn a_java_class_with_a_main_is_a_program_and_may_help_another() {
        let sources = [
            ("Soma.java", "class Soma { Conta c; static void main(String[] a) {} }"),
            ("Media.java", "class Media { static void main(String[] a) { Soma.main(a); } }"),
            ("Conta.java", "class Conta { Soma owner; }"),
        ];
        assert_eq!(grouped(&sources), "Soma.java+Conta.java Media.java+Soma.java+Conta.java");
    }

    #[test]
    fn scripts_that_import_each_other_or_themselves_are_not_lost() {
        let sources = [("a.py", "import b"), ("b.py", "import a"), ("random.py", "import random")];
        assert_eq!(grouped(&sources), "a.py+b.py b.py+a.py random.py");
    }
}
