//! `judge.options`: the file in which an exercise keeps its own rules.

use super::file_search::{folder_of, ignored_files_beside, refuse_rules_below, shared_files};
use super::{Rules, Secret};
use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::grade::Hundredths;
use crate::printable::shown;
use crate::report::tell;
use crate::text;
use crate::walk::identity;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 64 * 1024;

struct OptionsFile {
    rules: Rules,
    /// The number of the line with `--checker-style`, if it has one.
    line_of_style: Option<usize>,
}

/// What the files of an exercise say together.
pub struct StoredRules {
    pub rules: Rules,
    /// The file and the line of the `--checker-style` that counts, unless it is on the command line.
    place_of_style: Option<(PathBuf, usize)>,
}

impl StoredRules {
    /// Adds the rules of the command line, which win.
    pub fn under(mut self, command_line: Rules) -> Result<Rules, Fault> {
        if command_line.checks.has_style() {
            self.place_of_style = None;
        }
        let rules = command_line.winning_over(self.rules);
        match (rules.checks.require_checker_for_style(), self.place_of_style) {
            (Ok(()), _) => Ok(rules),
            (Err(fault), Some((file, line))) => {
                Err(Fault::new(file, format!("line {line}: {fault}")))
            }
            (Err(fault), None) => Err(fault),
        }
    }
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
    let rules = add_up_rules(paths, &mut used, faults)?.under(command_line.clone())?;
    used.tell();
    Ok(rules)
}

/// Each `judge.options` in or above `paths` wins over those above it.
pub fn add_up_rules(
    paths: &[PathBuf],
    used: &mut UsedFiles,
    faults: &mut Vec<Fault>,
) -> Result<StoredRules, Fault> {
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
    Ok(StoredRules { rules, place_of_style })
}

fn read(file: &Path) -> Result<OptionsFile, Fault> {
    let cannot = |error| Fault::new(file, error);
    let metadata = file.metadata().map_err(cannot)?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES {
        return Err(Fault::new(file, format!("not a text file of at most {MAX_BYTES} bytes")));
    }
    let text = text::read_plain(file, MAX_BYTES).map_err(cannot)?;
    let mut options = parse(&text).map_err(|mistake| Fault::new(file, mistake))?;
    let folder = file.parent().unwrap_or(file);
    options.rules.checks.start_paths_from(folder);
    if let Some(late) = &mut options.rules.late {
        *late = folder.join(&late);
    }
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
        if option.checks.has_style() {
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
    rules.late = arguments.path("--late")?;
    rules.take_language(&mut arguments)?;
    if !arguments.is_empty() {
        let mistake = format!(
            "expected one limit, check, --points, --weight, --secret, --late or --language, found {}",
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
