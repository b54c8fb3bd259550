//! `judge.options`: the file in which an exercise keeps its own rules.

use super::{Rules, Secret};
use crate::commands::arguments::Arguments;
use crate::fault::{Cause, Fault};
use crate::grade::Hundredths;
use crate::natural::sort_key;
use crate::printable::shown;
use crate::report::tell;
use crate::suite::{RULES_FILE, is_rules_file};
use crate::text;
use crate::walk::{Listing, enclosing_folders, identity, or_here, walk};
use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 64 * 1024;

struct OptionsFile {
    rules: Rules,
    /// The number of the line with `--checker-style`, if it has one.
    line_of_style: Option<usize>,
}

/// The files that were read for a command, each with a remark on it.
#[derive(Default)]
pub struct UsedFiles(Vec<String>);

impl UsedFiles {
    fn add(&mut self, file: &Path, remark: &str) {
        let text = format!("{}{remark}", shown(file));
        if !self.0.contains(&text) {
            self.0.push(text);
        }
    }

    pub fn tell(self) {
        if !self.0.is_empty() {
            tell(&format!("using the rules in {}", self.0.join(", ")));
        }
    }
}

/// Gives the rules for the cases under `paths`, and says on stderr which files it read.
pub fn rules_for(
    paths: &[PathBuf],
    command_line: &Rules,
    faults: &mut Vec<Fault>,
) -> Result<Rules, Fault> {
    let mut used = UsedFiles::default();
    let rules = add_up_rules(paths, command_line, &mut used, faults)?;
    used.tell();
    Ok(rules)
}

/// Each `judge.options` in or above `paths` wins over those above it, and the command line over all.
pub fn add_up_rules(
    paths: &[PathBuf],
    command_line: &Rules,
    used: &mut UsedFiles,
    faults: &mut Vec<Fault>,
) -> Result<Rules, Fault> {
    for path in paths {
        refuse_rules_below(path)?;
    }
    let mut rules = Rules::default();
    let mut place_of_style = None;
    for file in shared_files(paths)?.into_iter().rev() {
        faults.extend(ignored_files_beside(&file));
        let OptionsFile { rules: mut own, line_of_style } = read(&file)?;
        let mut remark = "";
        let home = identity(folder_of(&file));
        if own.points.is_some() && !paths.iter().any(|path| identity(path) == home) {
            own.points = None;
            remark = " (without its points, which are for its whole folder)";
        }
        used.add(&file, remark);
        rules = own.winning_over(rules);
        if let Some(line) = line_of_style {
            place_of_style = Some((file, line));
        }
    }
    let rules = command_line.clone().winning_over(rules);
    match (rules.checks.require_checker_for_style(), place_of_style) {
        (Ok(()), _) => Ok(rules),
        (Err(fault), Some((file, line))) => Err(Fault::new(file, format!("line {line}: {fault}"))),
        (Err(fault), None) => Err(fault),
    }
}

/// One run has one set of rules, so a file further down could only be ignored.
fn refuse_rules_below(path: &Path) -> Result<(), Fault> {
    if !path.is_dir() {
        return Ok(());
    }
    let mut files = Vec::new();
    // The search for cases reports the folders that cannot be read.
    for (folder, listing) in walk(path, &mut Vec::new()).into_iter().skip(1) {
        files.extend(rules_file_among(&listing).map(|name| folder.join(name)));
    }
    let Some(first) = files.iter().min_by_key(|file| sort_key(file)) else { return Ok(()) };
    let reason = format!(
        "it holds an exercise with its own rules, in {}; give the folder of that file, or give \
         the folder of each exercise to `judge gradebook`",
        shown(first)
    );
    Err(Fault::new(path, reason))
}

/// Finds the files of the paths, nearest first. They must all have the same nearest one, or none.
fn shared_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Fault> {
    let nearest = |files: &[PathBuf]| files.first().map(|file| identity(file));
    let mut shared = Vec::new();
    let mut seen = HashSet::new();
    for path in paths.iter().filter(|path| path.exists()) {
        let folder = if path.is_dir() { path } else { folder_of(path) };
        if !seen.insert(folder) {
            continue;
        }
        let files = files_around(folder);
        if seen.len() == 1 {
            shared = files;
        } else if nearest(&files) != nearest(&shared) {
            let reason = format!(
                "it does not have the same {RULES_FILE} as {}; give one exercise at a time, or \
                 use `judge gradebook`",
                shown(&paths[0])
            );
            return Err(Fault::new(path, reason));
        }
    }
    Ok(shared)
}

/// Lists the files of a folder and of those above it, nearest first.
fn files_around(start: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    let here = env::current_dir().unwrap_or_default();
    for folder in enclosing_folders(start) {
        let listing = Listing::of(&folder).unwrap_or_default();
        let file = folder.join(rules_file_among(&listing).unwrap_or(RULES_FILE.into()));
        if file.symlink_metadata().is_ok() && seen.insert(identity(&folder)) {
            files.push(file.strip_prefix(&here).unwrap_or(&file).to_owned());
        }
    }
    files
}

/// If a folder has several spellings of the name, the shortest counts.
fn rules_file_among(listing: &Listing) -> Option<OsString> {
    let names = listing.files.iter().filter(|name| is_rules_file(name));
    names.min_by_key(|name| (name.len(), *name != RULES_FILE)).cloned()
}

fn ignored_files_beside(used: &Path) -> Vec<Fault> {
    let mut names = Listing::of(folder_of(used)).unwrap_or_default().files;
    names.sort();
    let mut warnings = Vec::new();
    for name in names {
        if is_rules_file(&name) && Some(name.as_os_str()) != used.file_name() {
            let cause = Cause::OtherRules { used: used.into() };
            warnings.push(Fault::warning(used.with_file_name(name), cause));
        }
    }
    warnings
}

fn folder_of(file: &Path) -> &Path {
    or_here(file.parent().unwrap_or(file))
}

fn read(file: &Path) -> Result<OptionsFile, Fault> {
    let cannot = |error| Fault::new(file, error);
    let metadata = file.metadata().map_err(cannot)?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES {
        return Err(Fault::new(file, format!("not a text file of at most {MAX_BYTES} bytes")));
    }
    let text = text::read_plain(file, MAX_BYTES).map_err(cannot)?;
    let mut options = parse(&text).map_err(|mistake| Fault::new(file, mistake))?;
    options.rules.checks.start_paths_from(file.parent().unwrap_or(file));
    for secret in &mut options.rules.secrets {
        secret.file = Some(file.into());
    }
    Ok(options)
}

/// Reads the lines of a file. A mistake names its line.
fn parse(text: &str) -> Result<OptionsFile, String> {
    let mut rules = Rules::default();
    let mut line_of_style = None;
    for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let on_line = |mistake: &dyn ToString| format!("line {number}: {}", mistake.to_string());
        let option = parse_line(line).map_err(|fault| on_line(&fault))?;
        if option.checks.require_checker_for_style().is_err() {
            line_of_style = Some(number);
        }
        rules = option.over(rules);
        if let Some(conflict) = rules.checks.conflict() {
            return Err(on_line(&conflict));
        }
    }
    Ok(OptionsFile { rules, line_of_style })
}

/// Splits a line into its option, and its value if it has one.
fn words_of(line: &str) -> Vec<&str> {
    match line.split_once(|character: char| character == '=' || character.is_whitespace()) {
        Some((flag, value)) => vec![flag, without_quotes(value.trim())],
        None => vec![line],
    }
}

fn parse_line(line: &str) -> Result<Rules, Fault> {
    let mut arguments = Arguments::new(words_of(line).into_iter().map(OsString::from));
    let mut rules = Rules::take(&mut arguments)?;
    let must_be = "a number above 0 with at most two decimals, such as 3 or 1.5";
    rules.weight = arguments.read("--weight", must_be, Hundredths::parse_typed)?;
    rules.secrets = Secret::take_all(&mut arguments)?;
    if !arguments.is_empty() {
        let mistake = format!(
            "expected one limit, check, --points, --weight or --secret, found {}",
            shown(line)
        );
        return Err(Fault::general(mistake));
    }
    Ok(rules)
}

/// A value needs no quotes here, but people are used to them from the command line.
fn without_quotes(value: &str) -> &str {
    for quote in ['"', '\''] {
        if let Some(inside) = value.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote)) {
            return inside;
        }
    }
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_names_its_line() {
        for (text, start) in [
            ("# rules\n\n--csv notas.csv", "line 3: expected one limit"),
            ("--strict", "line 1: expected one limit"),
            ("cpu-limit 1", "line 1: expected one limit"),
            ("-- --cpu-limit", "line 1: expected one limit"),
            ("--ignore-case yes", "line 1: expected one limit"),
            ("--cpu-limit", "line 1: --cpu-limit needs a value"),
            ("--cpu-limit 1 --memory-limit 2", "line 1: --cpu-limit must be"),
            ("--compare exact\n--tolerance 1", "line 2: --tolerance compares tokens"),
        ] {
            let mistake = parse(text).err().unwrap();
            assert!(mistake.starts_with(start), "{mistake}");
        }
    }
}
