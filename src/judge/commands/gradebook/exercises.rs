//! The exercises of a gradebook, each with its own rules.

use crate::commands::options::{Rules, UsedFiles, add_up_rules, is_secret_by_name};
use crate::commands::set_up::set_up;
use crate::fault::{Cause, Fault};
use crate::grade::{Column, Exercise, Hundredths};
use crate::printable::shown;
use crate::report::HumanLanguage;
use crate::suite::{Group, is_rules_file};
use crate::walk::{is_archive, name_of_folder};
use std::path::{Path, PathBuf};
use std::slice;

/// Both lists have an item for each exercise.
pub struct Exercises {
    pub columns: Vec<Column>,
    pub exercises: Vec<Exercise>,
    /// The first exercise that gives a language decides for all.
    pub language: HumanLanguage,
    /// The folder of late work. The first exercise that gives one decides for all.
    pub late: Option<PathBuf>,
}

/// Keeps the folders among the operands. `lista/*` also names the files of the list.
pub fn exercise_folders(paths: &[PathBuf], faults: &mut Vec<Fault>) -> Result<Vec<PathBuf>, Fault> {
    let mut folders = Vec::new();
    for path in paths {
        if path.metadata().map_err(|error| Fault::new(path, error))?.is_dir() {
            folders.push(path.clone());
        } else if is_archive(path) {
            let reason = "an archive among the exercises; give one source of submissions, last, and \
                          put any late work in a folder for --late";
            return Err(Fault::new(path, reason));
        } else if !is_rules_file(path.file_name().unwrap_or_default()) {
            faults.push(Fault::warning(path, Cause::NotAnExercise));
        }
    }
    if folders.is_empty() {
        return Err(Fault::new(&paths[0], "an exercise must be a folder of cases"));
    }
    Ok(folders)
}

/// An exercise goes by the name of its folder, so no two may have the same.
pub fn exercise_names(folders: &[PathBuf]) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    for folder in folders {
        let name = name_of_folder(folder);
        if names.contains(&name) {
            let reason = format!("two exercises are named {}; rename one folder", shown(&name));
            return Err(Fault::new(folder, reason));
        }
        names.push(name);
    }
    Ok(names)
}

impl Exercises {
    pub fn find(
        folders: &[PathBuf],
        command_line: &Rules,
        faults: &mut Vec<Fault>,
    ) -> Result<Exercises, Fault> {
        let mut all_rules = Vec::new();
        let mut used = UsedFiles::default();
        for folder in folders {
            let stored = add_up_rules(slice::from_ref(folder), &mut used, faults)?;
            let mut for_the_list = command_line.clone();
            for_the_list.checks.spare_checker_of(&stored.rules.checks);
            all_rules.push(stored.under(for_the_list)?);
        }
        used.tell();
        let language = all_rules.iter().find_map(|rules| rules.language).unwrap_or_default();
        let late = all_rules.iter().find_map(|rules| rules.late.clone());
        let memory = all_rules.iter().map(|rules| rules.limits.largest_memory()).max();
        faults.extend(set_up(memory.unwrap_or_default())?);

        let mut columns = Vec::new();
        let mut exercises = Vec::new();
        for (folder, rules) in folders.iter().zip(all_rules) {
            let exercise = rules.exercise(slice::from_ref(folder), faults)?;
            if exercise.suite.cases.is_empty() {
                return Err(Fault::new(
                    folder,
                    "this exercise has no cases, so nothing was graded",
                ));
            }
            for secret in rules.secrets.iter().filter(|secret| secret.file.is_some()) {
                secret.require_among(&groups_of(&exercise, folder))?;
            }
            columns.push(column(folder, &exercise, &rules));
            exercises.push(exercise);
        }

        let mut all_groups = Vec::new();
        for (exercise, folder) in exercises.iter().zip(folders) {
            all_groups.extend(groups_of(exercise, folder));
        }
        for secret in &command_line.secrets {
            secret.require_among(&all_groups)?;
        }
        Ok(Exercises { columns, exercises, language, late })
    }
}

fn groups_of<'a>(exercise: &'a Exercise, folder: &'a Path) -> Vec<(&'a Group, &'a Path)> {
    exercise.suite.groups.iter().map(|group| (group, folder)).collect()
}

fn column(folder: &Path, exercise: &Exercise, rules: &Rules) -> Column {
    let is_secret = |path: &Path| {
        // An unchecked case is a file, and only the names of its folders count.
        let group = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        is_secret_by_name(group, folder)
            || rules.secrets.iter().any(|secret| secret.covers(path, folder))
    };
    let suite = &exercise.suite;
    Column {
        name: name_of_folder(folder),
        folder: folder.into(),
        weight: rules.weight.unwrap_or(Hundredths::ONE),
        is_secret: suite.groups.iter().map(|group| is_secret(&group.path)).collect(),
        is_unchecked_secret: suite.unchecked.iter().map(|case| is_secret(case)).collect(),
    }
}
