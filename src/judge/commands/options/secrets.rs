//! The groups of cases that no feedback may show.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::natural::plain_letters;
use crate::printable::shown;
use crate::suite::Group;
use crate::walk::{absolute_folder, enclosing_folders, identity, or_here, walk};
use std::path::{Path, PathBuf};

/// A folder with one of these words in its name is secret with no option.
const USUAL_NAMES: &str =
    "secret secrets secreto secretos secreta secretas hidden oculto ocultos oculta ocultas";

/// The name of a group, or of a folder with groups in it.
#[derive(Clone)]
pub struct Secret {
    name: String,
    /// The `judge.options` that has it. A name from the command line has none.
    pub file: Option<PathBuf>,
}

/// Says whether a group is secret with no option, by its own name or by that of a folder above it
/// in its exercise.
pub fn is_secret_by_name(group: &Path, exercise: &Path) -> bool {
    let is_usual = |word: &str| USUAL_NAMES.split(' ').any(|name| name == plain_letters(word));
    let homes = [absolute_folder(exercise), identity(exercise)];
    for folder in enclosing_folders(group) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_secret = if homes.contains(&folder) {
            // The exercise `amigo-secreto` is about a game, so here only a whole name counts.
            is_usual(&name)
        } else {
            let is_inside = homes.iter().any(|home| folder.starts_with(home));
            is_inside && words_of(&name).iter().any(|word| is_usual(word))
        };
        if is_secret {
            return true;
        }
    }
    false
}

/// Splits a name into its words. `2-casos secretos` and `CasosSecretos` both have `secretos`.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in name.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    plain_letters(&spaced)
        .split(|character: char| !character.is_alphabetic())
        .map(String::from)
        .collect()
}

impl Secret {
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

    /// Says whether this name is that of a group of an exercise, or of a folder that holds the group.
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

    /// Says whether this name fits a folder of another exercise. A file above the exercises may
    /// name a group that is not being graded now.
    fn is_outside(&self, groups: &[(&Group, &Path)]) -> bool {
        let (Some(home), Some((_, exercise))) = (self.home(), groups.first()) else { return false };
        let exercise = identity(exercise);
        walk(home, &mut Vec::new()).iter().any(|(folder, _)| {
            !identity(folder).starts_with(&exercise) && self.covers(folder, home)
        })
    }
}
