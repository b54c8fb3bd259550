//! A problem as one source file, to submit to an online judge.

mod sources;

pub use sources::{PROBLEMS, Problem};

use crate::printable::{one_of, shown};
use sources::{INPUT, RESPOND, Source};
use std::collections::BTreeSet;
use std::ffi::OsStr;

/// Lists the problems, for a message.
pub fn problem_names() -> String {
    let names: Vec<_> = PROBLEMS.iter().map(|problem| problem.name).collect();
    one_of(&names)
}

/// Says whether a file that starts with this text is a bundle, of any problem and in either form.
pub fn is_bundle(start: &str) -> bool {
    let first_line = start.lines().next().unwrap_or_default();
    // `rules.rs` has the first line of a short bundle too, but no `main`.
    let is_short = |problem: &Problem| {
        first_line.strip_prefix("//! ") == Some(problem.title()) && start.contains("\nfn main()")
    };
    start.contains("\n// Made by Gabarito's `judge bundle ") || PROBLEMS.iter().any(is_short)
}

impl Problem {
    pub fn named(name: &OsStr) -> Result<&'static Problem, String> {
        PROBLEMS.iter().find(|problem| name == problem.name).ok_or_else(|| {
            format!("unknown problem {}; it must be {}", shown(name), problem_names())
        })
    }

    /// Makes the contest entry: `rules.rs` and `short.rs` under one header, with merged imports.
    pub fn short_bundle(&self) -> String {
        let rules = without_doctests(self.rules.text);
        let short = without_doctests(self.short.text);
        let header: Vec<_> = rules.lines().take_while(|line| line.starts_with("//!")).collect();
        let lines = rules.lines().chain(short.lines());
        let imports: BTreeSet<_> = lines.filter(|line| line.starts_with("use std")).collect();
        let imports = Vec::from_iter(imports);
        let parts = [header.join("\n"), imports.join("\n"), body(&rules), body(&short)];
        parts.join("\n\n") + "\n"
    }

    /// Makes the solver with no flags: the problem, and the part of the reader that it needs.
    pub fn full_bundle(&self) -> String {
        let rules = module(&self.rules, &without_doctests(self.rules.text));
        let read = module(&self.read, &without_doctests(self.read.text));
        let input: Vec<_> = input_needed_by(&self.read).into_iter().map(compact_module).collect();
        format!(
            include_str!("full.template"),
            title = self.title(),
            name = self.name,
            problem = format!("{rules}\n\n{read}"),
            input = input.join("\n"),
            respond = compact_module(&RESPOND),
        )
    }

    fn title(&self) -> &'static str {
        self.rules.text.lines().next().unwrap_or_default().trim_start_matches("//! ")
    }
}

/// Gives what follows the header and the imports of a file.
fn body(text: &str) -> String {
    let is_top =
        |line: &&str| line.is_empty() || line.starts_with("//!") || line.starts_with("use ");
    let lines: Vec<_> = text.lines().skip_while(is_top).collect();
    lines.join("\n")
}

/// Follows the `use` lines, from a problem down through the layers of `input`.
fn input_needed_by(read: &Source) -> Vec<&Source> {
    let mut needed = Vec::new();
    for layer in INPUT {
        if imports(read, layer) || needed.iter().any(|&user| imports(user, layer)) {
            needed.push(layer);
        }
    }
    needed
}

fn imports(user: &Source, layer: &Source) -> bool {
    let name = layer.name;
    user.text.contains(&format!("\nuse crate::input::{name}::"))
        || user.text.contains(&format!("\nuse super::{name}::"))
}

fn module(source: &Source, text: &str) -> String {
    let name = source.name;
    format!("pub mod {name} {{\n{text}\n}} // mod {name}")
}

/// Makes a module of the code alone, with no comments or indentation.
fn compact_module(source: &Source) -> String {
    let lines = source.text.lines().map(str::trim);
    let code: Vec<_> = lines.filter(|line| !line.starts_with("//")).collect();
    module(source, code.join("\n").trim())
}

fn without_doctests(text: &str) -> String {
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
    kept.join("\n")
}
