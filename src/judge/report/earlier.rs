//! Keeps a copy of a file before its content changes, since a person may have typed in it.

use super::draft::{write_like, write_whole};
use super::tell;
use crate::fault::Fault;
use crate::printable::shown;
use crate::process::undisturbed;
use crate::walk::absolute_folder;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const SUFFIX: &str = "-earlier";

/// Copies `notas.csv` to `notas-earlier.csv`, and says so.
pub fn keep_file(file: &Path) -> Result<(), Fault> {
    let kept = undisturbed(|| {
        let copy = claim_first(names_for_file(file), |copy| File::create_new(copy).map(drop))?;
        copy_file(file, &copy).inspect_err(|_| _ = fs::remove_file(&copy))?;
        Ok(copy)
    });
    let copy = kept.map_err(|error| not_kept(file, error))?;
    tell(&format!("{} changes, so the earlier one is kept as {}", shown(file), shown(copy)));
    Ok(())
}

/// Copies some files of `retorno` to `retorno-earlier`, and says so. Inside `retorno`, an old text
/// could be sent to a student.
pub fn keep_beside_folder(folder: &Path, files: &[&Path]) -> Result<(), Fault> {
    let copy_files = |copy: &Path| {
        fs::set_permissions(copy, folder.metadata()?.permissions())?;
        for file in files {
            copy_file(file, &copy.join(file.file_name().unwrap_or_default()))?;
        }
        Ok(())
    };
    let kept = undisturbed(|| {
        let copy = claim_beside(folder)?;
        copy_files(&copy).inspect_err(|_: &io::Error| _ = fs::remove_dir_all(&copy))?;
        Ok(copy)
    });
    let copy = kept.map_err(|error| not_kept(folder, error))?;
    let count = files.len();
    tell(&format!(
        "{count} text(s) in {} change, so the earlier ones are kept in {}",
        shown(folder),
        shown(copy)
    ));
    Ok(())
}

/// Makes sure that files of this folder could be kept, and changes nothing.
pub fn try_keeping_beside(folder: &Path) -> Result<(), Fault> {
    undisturbed(|| fs::remove_dir(claim_beside(folder)?)).map_err(|error| not_kept(folder, error))
}

/// Lists the copies that were kept of a file.
pub fn copies_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    names_for_file(file).take_while(|copy| copy.is_file())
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

fn suffixes() -> impl Iterator<Item = String> {
    (1..=u32::MAX)
        .map(|number| if number == 1 { SUFFIX.into() } else { format!("{SUFFIX}-{number}") })
}

fn names_for_file(file: &Path) -> impl Iterator<Item = PathBuf> {
    suffixes().map(move |suffix| with_suffix(file, &suffix))
}

fn claim_beside(folder: &Path) -> io::Result<PathBuf> {
    let named = if folder.file_name().is_some() { folder.into() } else { absolute_folder(folder) };
    let names = suffixes().map(|suffix| {
        let mut name = named.file_name().unwrap_or_default().to_owned();
        name.push(suffix);
        named.with_file_name(name)
    });
    claim_first(names, |copy| fs::create_dir(copy))
}

/// Takes the first name that is free. `create` must fail for one that exists, so that two runs at
/// once never get the same.
fn claim_first(
    names: impl Iterator<Item = PathBuf>,
    create: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    for name in names {
        match create(&name) {
            Ok(()) => return Ok(name),
            // Windows has another error for a file that would take the name of a folder.
            Err(error) if error.kind() == ErrorKind::AlreadyExists || name.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn copy_file(file: &Path, copy: &Path) -> io::Result<()> {
    write_whole(copy, |draft| write_like(file, draft, File::open(file)?))
}

fn not_kept(path: &Path, error: io::Error) -> Fault {
    Fault::new(
        path,
        format!("not replaced, because its {SUFFIX} copy cannot be kept beside it: {error}"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread;

    #[test]
    fn copies_that_are_made_at_once_each_get_a_name() {
        let folder = tempfile::TempDir::new().unwrap();
        let file = folder.path().join("notas.csv");
        fs::write(&file, "typed").unwrap();

        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| keep_file(&file).unwrap());
            }
        });

        let copies: Vec<_> = copies_of(&file).map(|copy| fs::read(copy).unwrap()).collect();
        assert_eq!(copies, [b"typed"; 8]);
    }
}
