//! Runs every pair under a folder through the real binaries, and lets nothing go unchecked.

use super::{entries, solvers};
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Returns a line for each case if all is well, or else a line for each thing that is not.
pub fn check(
    root: &Path,
    program: impl Fn(&str) -> PathBuf,
    time_limit: Duration,
) -> Result<String, String> {
    let solvers = solvers();
    let name = |path: &Path| path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
    let mut passed = String::new();
    let mut faults = String::new();
    for path in visible(root) {
        if path.is_dir() && !solvers.contains(&name(&path)) {
            faults += &format!("{}: the folder names no solver\n", name(&path));
        } else if !path.is_dir() && looks_like_a_case(&path) {
            faults += &format!("{}: not in a solver's folder\n", name(&path));
        }
    }
    for solver in &solvers {
        let folder = root.join(solver);
        let files = if folder.is_dir() { files_under(&folder) } else { Vec::new() };
        if !files.iter().any(|file| is_input(file)) {
            faults += &format!("{solver}: the solver has no cases\n");
        }
        for file in &files {
            let has = |extension| files.contains(&file.with_extension(extension));
            let result = match file.extension().and_then(|extension| extension.to_str()) {
                Some("in") if has("out") => run_case(&program(solver), file, time_limit),
                Some("in") => Err("an .in with no .out".into()),
                Some("out") if !has("in") => Err("an .out with no .in".into()),
                Some("out") => continue,
                _ if looks_like_a_case(file) => Err("not named NAME.in or NAME.out".into()),
                _ => continue,
            };
            match result {
                Ok(()) => passed += &format!("ok {}\n", name(&file.with_extension(""))),
                Err(fault) => faults += &format!("{}: {fault}\n", name(file)),
            }
        }
    }
    if faults.is_empty() { Ok(passed) } else { Err(faults) }
}

/// Lists the files at any depth, except dot files. The folder must exist.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in visible(folder) {
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// Lists the inputs at any depth. There must be some, or a loop over them would check nothing.
pub fn inputs_under(folder: &Path) -> Vec<PathBuf> {
    let inputs: Vec<_> = files_under(folder).into_iter().filter(|file| is_input(file)).collect();
    assert!(!inputs.is_empty(), "{} has no inputs", folder.display());
    inputs
}

fn is_input(file: &Path) -> bool {
    file.extension().is_some_and(|end| end == "in")
}

fn visible(folder: &Path) -> Vec<PathBuf> {
    let is_hidden = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with('.');
    entries(folder).into_iter().filter(|path| !is_hidden(path)).collect()
}

/// Names that `judge run` takes or that Notepad makes: `1.IN`, `1.sol`, `in2`, `1.in.txt`.
fn looks_like_a_case(path: &Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
    let ending = name.trim_end_matches(".txt").rsplit('.').next().unwrap();
    let word = ending.trim_end_matches(|c: char| c.is_ascii_digit());
    ["in", "out", "ans", "sol", "entrada", "saida"].contains(&word)
        || (["i", "o"].contains(&word) && word != ending)
}

fn run_case(program: &Path, input: &Path, time_limit: Duration) -> Result<(), String> {
    let read = |path: &Path| fs::read(path).map_err(|error| format!("cannot be read: {error}"));
    let expected = read(&input.with_extension("out"))?;
    let output = Command::new(program).write_stdin(read(input)?).timeout(time_limit).output();
    let output = output.map_err(|error| format!("cannot be run: {error}"))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    match output.status.code() {
        None => Err(format!("killed, by a crash or the time limit of {time_limit:?}")),
        Some(0) if !stderr.is_empty() => Err(format!("wrote on stderr: {stderr:?}")),
        Some(0) if output.stdout == expected => Ok(()),
        Some(0) => Err(first_difference(&expected, &output.stdout)),
        Some(code) => Err(format!("exit code {code}, with stderr {stderr:?}")),
    }
}

fn first_difference(expected: &[u8], actual: &[u8]) -> String {
    let shared = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let index = expected[..shared].iter().filter(|&&byte| byte == b'\n').count();
    let line = |text: &[u8]| match text.split_inclusive(|&byte| byte == b'\n').nth(index) {
        Some(line) => format!("{:?}", String::from_utf8_lossy(line)),
        None => "nothing more".into(),
    };
    format!(
        "line {} differs\n  expected {}\n  actual   {}",
        index + 1,
        line(expected),
        line(actual)
    )
}
