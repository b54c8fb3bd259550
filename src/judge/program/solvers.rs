//! Our own solvers: which one answers a case, and where it is.

use super::{Recipe, lookup};
use crate::bundle::PROBLEMS;
use crate::fault::Fault;
use crate::text;
use crate::walk::enclosing_folders;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Finds the solver that a folder is named for. If there is none, the folders above it are tried,
/// nearest first.
pub fn named_by(folder: &Path) -> Option<&'static str> {
    for enclosing in enclosing_folders(folder) {
        let name = enclosing.file_name().unwrap_or_default();
        if let Some(problem) =
            PROBLEMS.iter().find(|problem| name.eq_ignore_ascii_case(problem.name))
        {
            return Some(problem.name);
        }
    }
    None
}

/// Finds a solver that is up to date. An installed one is beside `judge`.
pub fn find(solver: &str) -> Result<Recipe, Fault> {
    let path = match Cargo::that_started_judge() {
        Some(cargo) => cargo.build(solver)?,
        None => {
            let judge = env::current_exe().map_err(|error| Fault::new("judge", error))?;
            judge.with_file_name(solver).with_extension(env::consts::EXE_EXTENSION)
        }
    };
    // It goes by its bare name if a shell would find it that way.
    let is_installed = lookup::installed(solver.as_ref()).as_ref() == Some(&path);
    let name = if is_installed { solver.into() } else { path.clone() };
    Ok(Recipe::command(name, path))
}

/// `cargo run --bin judge` builds `judge` alone, so Cargo must then be asked for the solver.
struct Cargo {
    program: OsString,
    manifest: PathBuf,
}

impl Cargo {
    /// The Cargo book lists these variables among those that `cargo run` sets.
    fn that_started_judge() -> Option<Cargo> {
        if env::var_os("CARGO_PKG_NAME")? != env!("CARGO_PKG_NAME") {
            return None;
        }
        let manifest = Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join("Cargo.toml");
        Some(Cargo { program: env::var_os("CARGO")?, manifest })
    }

    /// Builds a solver, and gives the path that Cargo's JSON messages have for it.
    fn build(&self, solver: &str) -> Result<PathBuf, Fault> {
        let mut cargo = Command::new(&self.program);
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
        cargo.args(["--bin", solver]).arg("--manifest-path").arg(&self.manifest);
        if !cfg!(debug_assertions) {
            cargo.arg("--release");
        }
        cargo.stdin(Stdio::null()).stderr(Stdio::inherit());
        let output = cargo.output().map_err(|error| Fault::new("cargo", error))?;
        match executable_in(&text::from_bytes(&output.stdout)) {
            Some(path) if output.status.success() => Ok(path),
            _ => Err(Fault::new("cargo", "the solvers do not build, so nothing was graded")),
        }
    }
}

fn executable_in(messages: &str) -> Option<PathBuf> {
    let (_, rest) = messages.rsplit_once(r#""executable":""#)?;
    let mut path = String::new();
    let mut characters = rest.chars();
    loop {
        match characters.next()? {
            '"' => return Some(path.into()),
            '\\' => path.push(characters.next()?),
            character => path.push(character),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_of_a_solver_is_read_from_json() {
        let messages = r#"{"executable":null} {"executable":"C:\\a \"b\"\\ç.exe","fresh":true}"#;
        assert_eq!(executable_in(messages), Some(r#"C:\a "b"\ç.exe"#.into()));
        assert_eq!(executable_in(r#"{"executable":null}"#), None);
    }
}
