//! A problem as one source file, to submit to an online judge.

mod sources;

pub use sources::{PROBLEMS, Problem};

use crate::printable::shown;
use sources::{INPUT, RESPOND, Source};
use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::ffi::OsStr;

/// For messages.
pub fn problem_names() -> String {
    PROBLEMS.iter().map(|problem| problem.name).collect::<Vec<_>>().join(", ")
}

impl Problem {
    pub fn named(name: &OsStr) -> Result<&'static Problem, String> {
        PROBLEMS.iter().find(|problem| name == problem.name).ok_or_else(|| {
            format!("unknown problem {}; the known ones are {}", shown(name), problem_names())
        })
    }

    /// The contest entry: `rules.rs` and `short.rs` under one header, with their imports merged.
    pub fn short_bundle(&self) -> String {
        let [rules, short] = [&self.rules, &self.short].map(|source| without_doctests(source.text));
        let header = rules.iter().copied().take_while(|line| line.starts_with("//!"));
        let imports: BTreeSet<_> = rules
            .iter()
            .chain(&short)
            .copied()
            .filter(|line| line.starts_with("use std"))
            .collect();
        let body = |lines: &[&str]| {
            let is_top = |line: &&&str| ["//!", "use "].iter().any(|top| line.starts_with(top));
            let body = lines.iter().skip_while(|line| line.is_empty() || is_top(line));
            body.copied().collect::<Vec<_>>().join("\n")
        };
        let top = [Vec::from_iter(header).join("\n"), Vec::from_iter(imports).join("\n")];
        [top, [body(&rules), body(&short)]].concat().join("\n\n") + "\n"
    }

    /// The solver with no flags: the problem, and the part of the reader that it needs.
    pub fn full_bundle(&self) -> String {
        let problem =
            [&self.rules, &self.read].map(|source| module(source, without_doctests(source.text)));
        let compact = |source: &Source| module(source, compacted(source.text));
        let input: Vec<_> = input_needed_by(&self.read).into_iter().map(compact).collect();
        format!(
            include_str!("full.template"),
            title = self.rules.text.lines().next().unwrap_or_default().trim_start_matches("//! "),
            name = self.name,
            problem = problem.join("\n\n"),
            input = input.join("\n"),
            respond = compact(&RESPOND),
        )
    }
}

/// Follows the `use` lines, from a problem down through the layers of `input`.
fn input_needed_by(read: &Source) -> Vec<&Source> {
    let mut needed = vec![read];
    for layer in INPUT {
        let imports =
            ["crate::input", "super"].map(|path| format!("\nuse {path}::{}::", layer.name));
        if needed.iter().any(|user| imports.iter().any(|import| user.text.contains(import))) {
            needed.push(layer);
        }
    }
    needed.split_off(1)
}

fn module(Source { name, .. }: &Source, lines: Vec<impl Borrow<str>>) -> String {
    format!("pub mod {name} {{\n{}\n}} // mod {name}", lines.join("\n"))
}

/// The code with no comments or layout, packed into full lines.
fn compacted(text: &str) -> Vec<String> {
    const WIDTH: usize = 100;
    let mut packed: Vec<String> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.starts_with("//")) {
        let code = without_spare_spaces(&line.replace("pub(crate)", "pub"));
        match packed.last_mut().filter(|last| last.len() + code.len() < WIDTH) {
            Some(last) if last.ends_with(['{', '}', ';', ',']) => *last += &code,
            Some(last) => *last += &format!(" {code}"),
            None => packed.push(code),
        }
    }
    packed
}

/// Drops each space between a word and a symbol. From the first quote on, spaces may be data.
fn without_spare_spaces(line: &str) -> String {
    let (code, rest) = line.split_at(line.find(['"', '\'']).unwrap_or(line.len()));
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let pieces = code.split(' ').map(String::from).reduce(|joined, piece| {
        let is_spare = !piece.is_empty() && joined.ends_with(is_word) != piece.starts_with(is_word);
        joined + if is_spare { "" } else { " " } + &piece
    });
    pieces.unwrap_or_default() + rest
}

fn without_doctests(text: &str) -> Vec<&str> {
    let mut kept: Vec<&str> = Vec::new();
    let mut in_doctest = false;
    for line in text.lines() {
        if line.trim() == "/// ```" {
            in_doctest = !in_doctest;
            if kept.last().is_some_and(|last| last.trim() == "///") {
                kept.pop();
            }
        } else if !in_doctest {
            kept.push(line);
        }
    }
    kept
}
