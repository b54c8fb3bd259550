//! What a source file says about its place in a program: whether it starts one, and what it needs.

use super::Language;
use super::tokens::{is_name, tokens};
use crate::text;
use std::collections::BTreeSet;
use std::io;
use std::path::Path;

/// Only this much of a source is read for its outline.
const MAX_BYTES: u64 = 512 * 1024;

const HEADER_EXTENSIONS: [&str; 4] = ["h", "hpp", "hh", "hxx"];

/// These are followed by parentheses and a block, as the name of a function is.
const C_STATEMENTS: [&str; 6] = ["if", "for", "while", "switch", "catch", "constexpr"];

#[derive(Default)]
pub struct Outline {
    pub start: Start,
    /// The files that it names: `add.h`, or `lib/util` where the extension is left out.
    pub imports: BTreeSet<String>,
    /// The functions, variables or classes that it has, and that a linker or `javac` may look for.
    pub defines: BTreeSet<String>,
    /// The names that it may need from another file.
    pub uses: BTreeSet<String>,
}

/// Whether a program starts in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Start {
    /// It has a `main`.
    Here,
    /// It is a script, which may be a program or a module.
    Perhaps,
    #[default]
    Elsewhere,
}

impl Outline {
    /// Reads the outline of a source or a header. That of any other file is empty.
    pub fn read(file: &Path, name: &Path) -> io::Result<Outline> {
        let outline_of = match Language::of(name) {
            Some(language) => language.outline,
            None if is_header(name) => of_c,
            None => return Ok(Outline::default()),
        };
        Ok(outline_of(&text::read_plain(file, MAX_BYTES)?))
    }
}

pub fn is_header(name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    HEADER_EXTENSIONS.iter().any(|header| extension.eq_ignore_ascii_case(header))
}

pub(super) fn of_c(text: &str) -> Outline {
    let mut outline = Outline::default();
    outline.imports.extend(text.lines().filter_map(included_file));
    let tokens = tokens(text);
    add_c_functions(&tokens, &mut outline);
    add_c_variables(&tokens, &mut outline);
    if tokens.windows(2).any(|pair| pair == ["main", "("]) {
        outline.start = Start::Here;
    }
    outline
}

fn included_file(line: &str) -> Option<String> {
    let directive = line.trim_start().strip_prefix('#')?;
    let quoted = directive.trim_start().strip_prefix("include")?;
    Some(without_dots(quoted.split(['"', '<', '>']).nth(1)?))
}

/// A name before parentheses is defined if a block follows them, and else it is used.
fn add_c_functions(tokens: &[&str], outline: &mut Outline) {
    let mut before_open_parentheses = Vec::new();
    for index in 1..tokens.len() {
        match tokens[index - 1..] {
            [before, "(", ..] => before_open_parentheses.push(before),
            ["define", name, ..] => {
                outline.defines.insert(name.into());
            }
            [_, ")", ref after @ ..] => {
                let Some(name) = before_open_parentheses.pop() else { continue };
                if !is_name(name) || C_STATEMENTS.contains(&name) {
                    continue;
                }
                match after {
                    ["{", ..] | ["const" | "noexcept", "{", ..] => {
                        outline.defines.insert(name.into())
                    }
                    _ => outline.uses.insert(name.into()),
                };
            }
            _ => {}
        }
    }
}

/// A variable outside all brackets is used if it is `extern`, and else it is defined.
fn add_c_variables(tokens: &[&str], outline: &mut Outline) {
    let mut depth = 0_usize;
    let mut is_extern = false;
    for pair in tokens.windows(2) {
        match *pair {
            ["{" | "(" | "[", _] => depth += 1,
            ["}" | ")" | "]", _] => depth = depth.saturating_sub(1),
            ["extern", _] => is_extern = true,
            [";", _] => is_extern = false,
            [name, "=" | ";" | "[" | ","] if depth == 0 && is_name(name) => {
                let names = if is_extern { &mut outline.uses } else { &mut outline.defines };
                names.insert(name.into());
            }
            _ => {}
        }
    }
}

pub(super) fn of_java(text: &str) -> Outline {
    let mut outline = Outline::default();
    let tokens = tokens(text);
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["class" | "interface" | "enum" | "record", name, ..] if is_name(name) => {
                outline.defines.insert(name.into());
            }
            ["void", "main", "(", ..] => outline.start = Start::Here,
            [name, ..] if is_name(name) => {
                outline.uses.insert(name.into());
            }
            _ => {}
        }
    }
    outline
}

pub(super) fn of_python(text: &str) -> Outline {
    let start = if text.contains("__main__") { Start::Here } else { Start::Perhaps };
    let mut outline = Outline { start, ..Outline::default() };
    for line in text.lines() {
        let code = line.split('#').next().unwrap_or_default();
        for statement in code.split([';', ':']) {
            let words: Vec<_> = statement
                .split([' ', '\t', ',', '(', ')'])
                .filter(|word| !word.is_empty())
                .collect();
            match words[..] {
                ["import", ref modules @ ..] => add_python_modules("", modules, &mut outline),
                ["from", package, "import", ref names @ ..] => {
                    add_python_modules("", &[package], &mut outline);
                    add_python_modules(package, names, &mut outline);
                }
                _ => {}
            }
        }
    }
    outline
}

/// `import a.b as c` needs the files of `a` and `a/b`.
fn add_python_modules(package: &str, words: &[&str], outline: &mut Outline) {
    for (index, word) in words.iter().enumerate() {
        if *word == "as" || (index > 0 && words[index - 1] == "as") {
            continue;
        }
        let mut parts = Vec::new();
        for part in package.split('.').chain(word.split('.')).filter(|part| !part.is_empty()) {
            parts.push(part);
            outline.imports.insert(parts.join("/"));
        }
    }
}

pub(super) fn of_javascript(text: &str) -> Outline {
    let start = if text.contains("require.main") { Start::Here } else { Start::Perhaps };
    let mut outline = Outline { start, ..Outline::default() };
    let tokens = tokens(text);
    for start in 0..tokens.len() {
        if let ["require" | "import", "(", literal, ..] | ["from" | "import", literal, ..] =
            tokens[start..]
        {
            let path = literal.trim_matches(['"', '\'', '`']);
            if path.starts_with('.') {
                outline.imports.insert(without_dots(path));
            }
        }
    }
    outline
}

pub(super) fn of_rust(text: &str) -> Outline {
    let mut outline = Outline::default();
    for three in tokens(text).windows(3) {
        match *three {
            ["mod", name, ";"] => {
                outline.imports.insert(name.into());
            }
            ["fn", "main", "("] => outline.start = Start::Here,
            _ => {}
        }
    }
    outline
}

/// `../lib/add.h` is some file whose path ends in `lib/add.h`.
fn without_dots(path: &str) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    parts.collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(names: &BTreeSet<String>) -> String {
        Vec::from_iter(names.iter().cloned()).join(" ")
    }

    #[test]
    fn c_defines_what_has_a_body_and_uses_the_rest() {
        let outline = of_c(
            "# include \"../lib/add.h\"\n#include <stdio.h>\nextern int total; int n = 1'0, v[3];
             int sub(int); // int main() {}
             int twice(int k) { if (k) { puts(\"main()\"); } return add(k, k); }",
        );
        assert_eq!(joined(&outline.imports), "lib/add.h stdio.h");
        assert_eq!(joined(&outline.defines), "n twice");
        assert_eq!(joined(&outline.uses), "add puts sub total");
        assert_eq!(
            (outline.start, of_c("signed main (){}").start),
            (Start::Elsewhere, Start::Here)
        );
    }

    #[test]
    fn imports_are_found_in_each_language() {
        for (outline, imports) in [
            (
                of_python("import a.b as c, d # import e\ntry: from .f import (g, h)"),
                "a a/b d f f/g f/h",
            ),
            (
                of_javascript("require('./a'); require('fs'); import {b} from \"../lib/b.js\""),
                "a lib/b.js",
            ),
            (of_rust("mod a;\nmod b {}\n// mod c;"), "a"),
        ] {
            assert_eq!(joined(&outline.imports), imports);
        }
    }
}
