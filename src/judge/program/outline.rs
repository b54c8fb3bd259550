//! What a source file says at a glance: whether it starts a program, and which files it names.
//!
//! An outline is only a guess. It may add a place to look in, or break a tie, but the compiler
//! decides what a program needs.

use super::Language;
use super::tokens::tokens;
use crate::text;
use std::collections::BTreeSet;
use std::io;
use std::path::Path;

/// Only this much of a source is read for its outline.
const MAX_BYTES: u64 = 512 * 1024;

const HEADER_EXTENSIONS: [&str; 4] = ["h", "hpp", "hh", "hxx"];

/// A script with one of these words may print an answer by itself.
const PRINTING_WORDS: [&str; 3] = ["print", "console.", "stdout"];

const OPENING_WORDS: [&str; 3] = ["fopen", "freopen", "ifstream"];

/// Textbooks teach these calls, to clear the buffer of the keyboard. Each has its name, and the
/// tokens that show it.
const CLEARING_CALLS: [(&str, &[&str]); 6] = [
    ("fflush", &["fflush", "(", "stdin"]),
    ("setbuf", &["setbuf", "(", "stdin"]),
    ("setvbuf", &["setvbuf", "(", "stdin"]),
    ("__fpurge", &["__fpurge", "(", "stdin"]),
    ("cin.sync", &["cin", ".", "sync"]),
    ("pubsync", &["cin", ".", "rdbuf", "(", ")", "-", ">", "pubsync"]),
];

/// These calls clear it too. But a program that also asks for its place in the input expects a
/// file, and uses them to find the size of that file.
const SEEKING_CALLS: [(&str, &[&str]); 3] = [
    ("fseek", &["fseek", "(", "stdin"]),
    ("rewind", &["rewind", "(", "stdin"]),
    ("cin.seekg", &["cin", ".", "seekg"]),
];
const ASKING_FOR_PLACE: [&[&str]; 2] = [&["ftell", "(", "stdin"], &["cin", ".", "tellg"]];

/// The program that an IDE puts in a new project has one of these, in some letter case.
const GREETINGS: [&str; 4] = ["hello world", "hello, world", "hello and welcome", "print_hi("];

#[derive(Default)]
pub struct Outline {
    pub start: Start,
    /// The files that it names: `add.h`, or `lib/util` where the extension is left out.
    pub imports: BTreeSet<String>,
    /// Java imports a file by these names, whatever the file is called.
    pub classes: BTreeSet<String>,
    /// It looks like the first program of a new project.
    pub is_template: bool,
    /// This is only read in C and C++, where a missing file raises no error that would tell of it.
    pub opens_a_file: bool,
    /// In Java, `new Scanner(System.in)` may run more than once.
    pub makes_several_scanners: bool,
    /// A function that it calls on stdin to clear the buffer of the keyboard.
    pub clearing_call: Option<&'static str>,
}

/// Whether a program starts in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Start {
    /// It has a `main`, or it is a script that prints.
    Here,
    /// It is some other script, or its `main` depends on a macro.
    Perhaps,
    #[default]
    Elsewhere,
}

impl Outline {
    /// Reads the outline of a source or a header. That of any other file is empty.
    pub fn read(file: &Path) -> io::Result<Outline> {
        let outline_of = match Language::of(file) {
            Some(language) => language.outline,
            None if is_header(file) => of_c,
            None => return Ok(Outline::default()),
        };
        let text = text::read_plain(file, MAX_BYTES)?;
        let small_letters = text.to_lowercase();
        let is_template = GREETINGS.iter().any(|greeting| small_letters.contains(greeting));
        Ok(Outline { is_template, ..outline_of(&text) })
    }
}

pub fn is_header(name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    HEADER_EXTENSIONS.iter().any(|header| extension.eq_ignore_ascii_case(header))
}

pub(super) fn of_c(text: &str) -> Outline {
    let imports = text.lines().filter_map(included_file).collect();
    let tokens = tokens(text);
    let names_stdin = tokens.contains(&"\"/dev/stdin\"");
    let opens_a_file = !names_stdin && OPENING_WORDS.iter().any(|word| tokens.contains(word));
    let clearing_call = clearing_call(&tokens);
    let start = start_of_c(&tokens);
    Outline { start, imports, opens_a_file, clearing_call, ..Outline::default() }
}

fn clearing_call(tokens: &[&str]) -> Option<&'static str> {
    let has = |wanted: &[&str]| tokens.windows(wanted.len()).any(|window| window == wanted);
    let mut calls = CLEARING_CALLS.to_vec();
    if !ASKING_FOR_PLACE.into_iter().any(has) {
        calls.extend(SEEKING_CALLS);
    }
    let (name, _) = calls.into_iter().find(|(_, wanted)| has(wanted))?;
    Some(name)
}

fn included_file(line: &str) -> Option<String> {
    let directive = line.trim_start().strip_prefix('#')?;
    let quoted = directive.trim_start().strip_prefix("include")?;
    Some(without_dots(quoted.split(['"', '<', '>']).nth(1)?))
}

fn start_of_c(tokens: &[&str]) -> Start {
    let mut start = Start::Elsewhere;
    let mut open_conditions = 0_usize;
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => open_conditions += 1,
            ["#", "endif", ..] => open_conditions = open_conditions.saturating_sub(1),
            ["main", "(", ref rest @ ..] if open_conditions == 0 && has_body(rest) => {
                return Start::Here;
            }
            ["main", ..] => start = Start::Perhaps,
            _ => {}
        }
    }
    start
}

/// Says whether a block follows the parameters of a function.
fn has_body(parameters_and_rest: &[&str]) -> bool {
    let end = parameters_and_rest.iter().find(|token| matches!(**token, "{" | ";"));
    end == Some(&"{")
}

fn of_script(text: &str) -> Outline {
    let prints = PRINTING_WORDS.iter().any(|word| text.contains(word));
    Outline { start: if prints { Start::Here } else { Start::Perhaps }, ..Outline::default() }
}

pub(super) fn of_python(text: &str) -> Outline {
    let mut outline = of_script(text);
    for statement in python_statements(text) {
        let words = statement.split([' ', '\t', ',', '(', ')', '\\']);
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["import", ref modules @ ..] => add_python_modules("", modules, &mut outline),
            ["from", package, "import", ref names @ ..] => {
                add_python_modules("", &[package], &mut outline);
                add_python_modules(package, names, &mut outline);
            }
            _ => {}
        }
    }
    outline
}

/// Splits a source into statements with no comments. An import may go on over several lines.
fn python_statements(text: &str) -> Vec<String> {
    let mut statements = Vec::new();
    let mut code = String::new();
    let mut is_in_list = false;
    for line in text.lines() {
        let line = line.split('#').next().unwrap_or_default().trim();
        code += line;
        code += " ";
        is_in_list = (is_in_list || line.contains("import (")) && !line.contains(')');
        if !is_in_list && !line.ends_with('\\') {
            statements.extend(code.split([';', ':']).map(String::from));
            code.clear();
        }
    }
    statements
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
    let mut outline = of_script(text);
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

    #[test]
    fn only_a_plain_main_is_sure_to_start_a_c_program() {
        for (text, start) in [
            ("#ifndef X\n#endif\nsigned main (){}", Start::Here),
            ("#ifdef TEST\nint main() {}\n#endif", Start::Perhaps),
            ("int main(void); int f() {}", Start::Perhaps),
            ("// int main() {}\nint f() { puts(\"main() {\"); }", Start::Elsewhere),
        ] {
            assert_eq!(of_c(text).start, start, "{text}");
        }
    }

    #[test]
    fn a_seek_clears_the_keyboard_unless_it_measures_the_input() {
        for (text, call) in [
            ("fseek(stdin, 0, SEEK_END);", Some("fseek")),
            ("fseek(stdin, 0, SEEK_END); size = ftell(stdin); rewind(stdin);", None),
            ("ftell(stdin); std::cin . sync();", Some("cin.sync")),
            ("cin.sync_with_stdio(false); fflush(stdout); // fflush(stdin)", None),
        ] {
            assert_eq!(of_c(text).clearing_call, call, "{text}");
        }
    }

    #[test]
    fn imports_are_found_in_each_language() {
        for (outline, imports) in [
            (of_c("# include \"../lib/add.h\"\n#include <stdio.h>"), "lib/add.h stdio.h"),
            (
                of_python("import a.b as c, d # import e\ntry: from .f import (\n g,\n h)\ni()"),
                "a a/b d f f/g f/h",
            ),
            (
                of_javascript("require('./a'); require('fs'); import {b} from \"../lib/b.js\""),
                "a lib/b.js",
            ),
            (of_rust("mod a;\nmod b {}\n// mod c;"), "a"),
        ] {
            assert_eq!(Vec::from_iter(outline.imports).join(" "), imports);
        }
    }
}
