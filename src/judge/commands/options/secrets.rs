//! The groups of cases that no feedback may show.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::natural::plain_letters;
use crate::printable::shown;
use crate::suite::Group;
use crate::walk::{absolute_folder, enclosing_folders, identity, or_here, walk};
use std::path::{Path, PathBuf};

/// A folder with one of these names is secret with no option.
const USUAL_NAMES: &str =
    "secret secrets secreto secretos secreta secretas hidden oculto ocultos oculta ocultas";

/// The name of a group, or of a folder with groups in it.
#[derive(Clone)]
pub struct Secret {
    name: String,
    /// The `judge.options` that has it. A name from the command line has none.
    pub file: Option<PathBuf>,
}

impl Secret {
    pub fn usual_ones() -> Vec<Secret> {
        USUAL_NAMES.split(' ').map(|name| Secret { name: name.into(), file: None }).collect()
    }

    /// A second `--secret` adds to the first, since dropping a name would give its cases away.
    pub fn take_all(arguments: &mut Arguments) -> Result<Vec<Secret>, Fault> {
        let mut secrets = Vec::new();
        for list in arguments.values("--secret")? {
            for name in list.to_string_lossy().split(',').map(str::trim) {
                if name.is_empty() {
                    let must_be = "names of groups, with commas between";
                    let found = shown(&list);
                    return Err(Fault::usage(format!("--secret must be {must_be}, found {found}")));
                }
                secrets.push(Secret { name: name.into(), file: None });
            }
        }
        Ok(secrets)
    }

    /// Says whether it names a group of this `exercise`, or a folder that a group or a case is in.
    pub fn covers(&self, group: &Path, exercise: &Path) -> bool {
        let home = absolute_folder(self.home().unwrap_or(exercise));
        let name = plain_letters(&self.name);
        let real_home = identity(&home);
        enclosing_folders(group).iter().any(|folder| {
            let plain_path = PathBuf::from(plain_letters(&folder.to_string_lossy()));
            (folder.starts_with(&home) || folder.starts_with(&real_home))
                && plain_path.ends_with(&name)
        })
    }

    fn home(&self) -> Option<&Path> {
        self.file.as_deref()?.parent().map(or_here)
    }

    /// Fails if it covers none of these groups, each given with the folder of its exercise. A
    /// misspelled name would give the cases away.
    pub fn require_among(&self, groups: &[(&Group, &Path)]) -> Result<(), Fault> {
        let is_used = groups.iter().any(|(group, exercise)| self.covers(&group.path, exercise));
        if is_used || self.is_outside(groups) {
            return Ok(());
        }
        let names: Vec<_> = groups.iter().map(|(group, _)| shown(&group.path)).collect();
        let reason = format!(
            "--secret: {} is no group; the groups are: {}",
            shown(&self.name),
            names.join(", ")
        );
        Err(Fault::new(self.file.clone().unwrap_or_default(), reason))
    }

    /// A file above an exercise may name a group that is not being graded now.
    fn is_outside(&self, groups: &[(&Group, &Path)]) -> bool {
        let (Some(home), Some((_, exercise))) = (self.home(), groups.first()) else { return false };
        let exercise = identity(exercise);
        walk(home, &mut Vec::new()).iter().any(|(folder, _)| {
            !identity(folder).starts_with(&exercise) && self.covers(folder, home)
        })
    }
}
