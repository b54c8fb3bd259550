//! Our own solvers: which one answers a case, and where it is.

use super::{Program, lookup};
use crate::bundle::PROBLEMS;
use crate::fault::Fault;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

/// The solver that the nearest enclosing folder is named for: as written, or else past links.
pub fn named_by(folder: &Path) -> Option<&'static str> {
    let nearest = |folder: PathBuf| {
        let mut names = Vec::new();
        for component in folder.components() {
            match component {
                Component::ParentDir => drop(names.pop()),
                name => names.push(name.as_os_str()),
            }
        }
        let solvers = || PROBLEMS.iter().map(|problem| problem.name);
        names.iter().rev().find_map(|name| solvers().find(|&s| name.eq_ignore_ascii_case(s)))
    };
    nearest(path::absolute(folder).ok()?).or_else(|| nearest(folder.canonicalize().ok()?))
}

/// The `needed` solvers, up to date. They are beside `judge`.
pub fn prepare<'a>(needed: &BTreeSet<&'a str>) -> Result<BTreeMap<&'a str, Arc<Program>>, Fault> {
    let home = home(needed)?;
    Ok(needed.iter().map(|&solver| (solver, in_home(&home, solver))).collect())
}

pub fn prepare_one(solver: &str) -> Result<Arc<Program>, Fault> {
    Ok(in_home(&home(&[solver].into())?, solver))
}

/// It goes by its bare name if a shell would find it that way.
fn in_home(home: &Path, solver: &str) -> Arc<Program> {
    let path = home.join(solver).with_extension(env::consts::EXE_EXTENSION);
    let is_installed = lookup::installed(solver.as_ref()).is_some_and(|found| found == path);
    let name = if is_installed { solver.into() } else { path.clone() };
    Arc::new(Program { name, ..Program::command(&path, &[]) })
}

fn home(needed: &BTreeSet<&str>) -> Result<PathBuf, Fault> {
    let mut home = env::current_exe().map_err(|error| Fault::new("the folder of judge", error))?;
    home.pop();
    if let Some(mut cargo) = cargo_build(&home).filter(|_| !needed.is_empty()) {
        cargo.args(needed.iter().flat_map(|solver| ["--bin", solver])).stdin(Stdio::null());
        if !cargo.status().map_err(|error| Fault::new("cargo", error))?.success() {
            return Err(Fault::new("cargo", "the solvers do not build, so nothing was graded"));
        }
    }
    Ok(home)
}

/// `cargo run --bin judge` builds `judge` alone. When that is how it was started, this is the
/// command that builds a solver into the same folder, `TARGET_DIR/[TRIPLE/]PROFILE`.
fn cargo_build(home: &Path) -> Option<Command> {
    let is_our_package = env::var_os("CARGO_PKG_NAME")? == env!("CARGO_PKG_NAME");
    if !is_our_package || !home.join(".cargo-lock").exists() {
        return None;
    }
    let mut cargo = Command::new(env::var_os("CARGO")?);
    let manifest = Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join("Cargo.toml");
    cargo.args(["build", "--quiet", "--manifest-path"]).arg(manifest);
    let profile = home.file_name()?;
    if profile != "debug" {
        cargo.arg("--profile").arg(profile);
    }
    let mut target_dir = home.parent()?;
    // Only the top of a target folder has this file.
    let is_top = |folder: &Path| folder.join(".rustc_info.json").exists();
    if let Some(top) = target_dir.parent().filter(|top| is_top(top) && !is_top(target_dir)) {
        cargo.arg("--target").arg(target_dir.file_name()?);
        target_dir = top;
    }
    cargo.arg("--target-dir").arg(target_dir);
    Some(cargo)
}
