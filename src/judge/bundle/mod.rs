//! `judge bundle`: a problem and what it needs, pasted into one source file.

use crate::printable::shown;
use crate::sources::{INPUT, PROBLEMS, RESPOND, Source, problem_names};
use std::ffi::OsStr;

pub fn bundle(name: &OsStr) -> Result<String, String> {
    let problem = PROBLEMS.iter().find(|problem| name == problem.name).ok_or_else(|| {
        format!("unknown problem {}; the known ones are {}", shown(name), problem_names())
    })?;
    let input: Vec<_> = input_needed_by(problem).into_iter().map(module).collect();
    let title = problem.text.lines().next().unwrap_or_default().trim_start_matches("//! ");
    Ok(format!(
        include_str!("bundle.template"),
        title = title,
        name = problem.name,
        problem = module(problem),
        input = input.join("\n\n"),
        respond = module(&RESPOND),
    ))
}

/// Follows the `use` lines, from the problem down through the layers of `input`.
fn input_needed_by(problem: &'static Source) -> Vec<&'static Source> {
    let mut needed = vec![problem];
    for layer in INPUT {
        let imports =
            ["crate::input", "super"].map(|path| format!("\nuse {path}::{}::", layer.name));
        if needed.iter().any(|user| imports.iter().any(|import| user.text.contains(import))) {
            needed.push(layer);
        }
    }
    needed.split_off(1)
}

/// Not indented, because that would take a seventh of the size that judges allow.
fn module(source: &Source) -> String {
    let Source { name, text } = source;
    format!("pub mod {name} {{\n{}\n}} // mod {name}", without_doctests(text).join("\n"))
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
