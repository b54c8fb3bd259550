//! Keeps a copy of a file before its content changes, since a person may have typed in it.

use super::draft::{write_like, write_whole};
use super::tell;
use crate::fault::Fault;
use crate::printable::shown;
use crate::process::undisturbed;
use crate::walk::absolute_folder;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const SUFFIX: &str = "-earlier";

/// Copies `notas.csv` to `notas-earlier.csv`, and says so.
pub fn keep_file(file: &Path) -> Result<(), Fault> {
    let copy = first_unused(|suffix| with_suffix(file, suffix));
    let copied = undisturbed(|| write_whole(&copy, |draft| copy_file(file, draft)));
    copied.map_err(|error| not_kept(file, &copy, error))?;
    tell(&format!("{} changes, so the earlier one is kept as {}", shown(file), shown(copy)));
    Ok(())
}

/// Copies some files of `retorno` to `retorno-earlier`, and says so. Inside `retorno`, an old text
/// could be sent to a student.
pub fn keep_beside_folder(folder: &Path, files: &[&Path]) -> Result<(), Fault> {
    let named = if folder.file_name().is_some() { folder.into() } else { absolute_folder(folder) };
    let copy = first_unused(|suffix| {
        let mut name = named.file_name().unwrap_or_default().to_owned();
        name.push(suffix);
        named.with_file_name(name)
    });
    let copy_files = |draft: &Path| {
        fs::create_dir(draft)?;
        fs::set_permissions(draft, folder.metadata()?.permissions())?;
        for file in files {
            copy_file(file, &draft.join(file.file_name().unwrap_or_default()))?;
        }
        Ok(())
    };
    undisturbed(|| write_whole(&copy, copy_files))
        .map_err(|error| not_kept(folder, &copy, error))?;
    let count = files.len();
    tell(&format!(
        "{count} text(s) in {} change, so the earlier ones are kept in {}",
        shown(folder),
        shown(copy)
    ));
    Ok(())
}

/// Says whether a file is named as a kept one is.
pub fn is_named_as_kept(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let without_number = stem.trim_end_matches(|last: char| last.is_ascii_digit() || last == '-');
    without_number.ends_with(SUFFIX)
}

/// Turns `Notas.csv` into `Notas-graded.csv`, if the suffix is `-graded`.
pub fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    if let Some(extension) = file.extension() {
        name.push(".");
        name.push(extension);
    }
    file.with_file_name(name)
}

fn first_unused(path_with: impl Fn(&str) -> PathBuf) -> PathBuf {
    let mut path = path_with(SUFFIX);
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = path_with(&format!("{SUFFIX}-{number}"));
    }
    path
}

fn copy_file(file: &Path, copy: &Path) -> io::Result<()> {
    write_like(file, copy, File::open(file)?)
}

fn not_kept(path: &Path, copy: &Path, error: io::Error) -> Fault {
    Fault::new(path, format!("not replaced, because it cannot be kept as {}: {error}", shown(copy)))
}
