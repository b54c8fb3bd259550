//! The files that a class handed in.

use super::natural::sort_key;
use super::walk::{identity, is_archive, walk};
use crate::fault::{Concern, Fault, Troubles};
use crate::program::is_source_name;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Submission {
    /// Its path from the folder that was given.
    pub name: PathBuf,
    pub path: PathBuf,
    pub obstacle: Option<Obstacle>,
}

/// Why a submission cannot even be built.
pub enum Obstacle {
    Warning(Concern),
    Fault(Fault),
}

impl Submission {
    /// In natural order. What cannot be read is listed too, so that nobody is dropped. `report` is
    /// left out: it may be among them from an earlier run.
    pub fn find(
        paths: &[PathBuf],
        report: Option<&Path>,
        troubles: &mut Troubles,
    ) -> Vec<Submission> {
        let mut all = Vec::new();
        for root in paths {
            if !root.is_dir() {
                all.push(Submission::of(root.clone(), root));
                continue;
            }
            let (count, mut met) = (all.len(), Troubles::default());
            walk(root, &mut met, |folder, listing, _| {
                all.extend(
                    listing.files.iter().map(|file| Submission::of(folder.join(file), root)),
                );
            });
            all.extend(met.faults.into_iter().map(|fault| {
                let path = fault.path.clone();
                Submission { obstacle: Some(Obstacle::Fault(fault)), ..Submission::of(path, root) }
            }));
            if all.len() == count {
                troubles.faults.push(Fault::new(root, "no submissions in this folder"));
            }
        }
        let key = |file: &Path| {
            identity(file.parent().unwrap_or(file)).join(file.file_name().unwrap_or_default())
        };
        let mut seen: HashSet<_> = report.map(key).into_iter().collect();
        all.retain(|submission| seen.insert(key(&submission.path)));
        tell_apart(&mut all);
        all.sort_by_cached_key(|submission| sort_key(&submission.name));
        all
    }

    fn of(path: PathBuf, root: &Path) -> Submission {
        let inside = path.strip_prefix(root).ok().filter(|name| !name.as_os_str().is_empty());
        let obstacle = match fs::metadata(&path) {
            Err(error) if is_source_name(&path) || inside.is_none() => {
                Some(Obstacle::Fault(Fault::new(&path, error)))
            }
            Err(_) => Some(Obstacle::Warning(Concern::DanglingLink)),
            Ok(_) if is_archive(&path) => Some(Obstacle::Warning(Concern::Archive)),
            Ok(it) if !it.is_file() || !is_source_name(&path) => {
                Some(Obstacle::Warning(Concern::NotASource))
            }
            Ok(_) => None,
        };
        Submission { name: inside.unwrap_or(&path).to_owned(), obstacle, path }
    }
}

/// Two folders may each have an `ana.c`. Those go by their whole paths.
fn tell_apart(all: &mut [Submission]) {
    let mut counts: HashMap<PathBuf, usize> = HashMap::new();
    all.iter().for_each(|it| *counts.entry(it.name.clone()).or_default() += 1);
    for submission in all.iter_mut().filter(|it| counts[&it.name] > 1) {
        submission.name = submission.path.clone();
    }
}
