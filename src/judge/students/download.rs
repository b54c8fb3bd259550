//! The folder in which the students stand, inside whatever wraps it.
//!
//! A folder or a zip that stands alone may be one student, or a wrapping around the class. It is a
//! wrapping if it leads to the entries of a course site, or if it is named like what holds it.

use super::archive::{self, Allowance, MAX_ZIPS_AROUND, Opened, Unpacked, is_zip};
use super::entry::is_not_work;
use super::sites::{labels_of, moodle_label};
use crate::fault::Fault;
use crate::natural::plain_letters;
use crate::walk::name_of_folder;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_DOWNLOAD_MB: f64 = 20_000.0;
const MAX_DOWNLOAD_FILES: usize = 500_000;

/// Says whether a file or a folder is the teacher's or ours, such as the report of an earlier run.
pub type LeftOut<'a> = &'a dyn Fn(&Path) -> bool;

/// One folder of a download.
pub struct Level {
    pub folder: PathBuf,
    /// Messages call it by this path, in which a zip counts as a folder.
    pub shown_path: PathBuf,
    /// The entries that may be work.
    pub names: Vec<OsString>,
    /// The zips around it. They stay unpacked for as long as it lives.
    pub zips: Vec<Arc<Unpacked>>,
    /// What was lost from those zips.
    pub warnings: Vec<Fault>,
}

struct Search<'a> {
    is_left_out: LeftOut<'a>,
    allowance: Allowance,
}

/// Finds the level whose entries are the students.
pub fn level_of_students(submissions: &Path, is_left_out: LeftOut) -> Result<Level, Fault> {
    let mut search = Search::new(is_left_out);
    let mut levels = vec![search.enter(submissions, submissions, None)?];
    loop {
        let last = &levels[levels.len() - 1];
        if last.is_of_a_course_site() {
            return Ok(levels.remove(levels.len() - 1));
        }
        match search.inside_only_entry(last) {
            Some(inner) => levels.push(inner),
            None => break,
        }
    }

    let mut depth = 0;
    while depth + 1 < levels.len() && levels[depth + 1].is_folder_named_like(&levels[depth]) {
        depth += 1;
    }
    Ok(levels.remove(depth))
}

/// Lists a folder of late work. Nothing wraps it, so a folder that stands alone there is a student.
pub fn level_of_late_work(folder: &Path, is_left_out: LeftOut) -> Result<Level, Fault> {
    if !folder.is_dir() {
        let reason = "--late names it, but it is no folder; make that folder, or correct the path";
        return Err(Fault::new(folder, reason));
    }
    Search::new(is_left_out).enter(folder, folder, None)
}

impl Level {
    fn is_of_a_course_site(&self) -> bool {
        let names: Vec<_> = self.names.iter().map(|name| name.to_string_lossy().into()).collect();
        labels_of(&names).is_some()
    }

    /// `Lista 3` is named like `Lista 3.zip` and `Lista 3-001`. `t` is not named like `turma`.
    fn is_folder_named_like(&self, outer: &Level) -> bool {
        if self.zips.len() > outer.zips.len() {
            return false;
        }
        let outer_name = outer.plain_name();
        let Some(rest) = outer_name.strip_prefix(&self.plain_name()) else { return false };
        is_zip(&outer.shown_path) || !rest.starts_with(char::is_alphanumeric)
    }

    fn plain_name(&self) -> String {
        plain_letters(&name_of_folder(&self.shown_path))
    }
}

impl Search<'_> {
    fn new(is_left_out: LeftOut<'_>) -> Search<'_> {
        Search { is_left_out, allowance: Allowance::new(MAX_DOWNLOAD_MB, MAX_DOWNLOAD_FILES) }
    }

    /// Enters the only entry of a level, if it has just one. An entry that cannot be opened is
    /// taken for a student, whose row then says what is wrong.
    fn inside_only_entry(&mut self, level: &Level) -> Option<Level> {
        let [name] = &level.names[..] else { return None };
        let entry = level.folder.join(name);
        if entry.is_symlink() || level.zips.len() > MAX_ZIPS_AROUND {
            return None;
        }
        self.enter(&entry, &level.shown_path.join(name), Some(level)).ok()
    }

    fn enter(
        &mut self,
        path: &Path,
        shown_path: &Path,
        outer: Option<&Level>,
    ) -> Result<Level, Fault> {
        let cannot = |error| Fault::new(shown_path, error);
        let mut level = Level {
            folder: path.into(),
            shown_path: shown_path.into(),
            names: Vec::new(),
            zips: outer.map(|outer| outer.zips.clone()).unwrap_or_default(),
            warnings: outer.map(|outer| outer.warnings.clone()).unwrap_or_default(),
        };
        if !fs::metadata(path).map_err(cannot)?.is_dir() {
            let unpacked = self.unpack(path)?;
            level.folder = unpacked.folder.clone();
            level.warnings.extend(unpacked.warnings(shown_path));
            level.zips.push(Arc::new(unpacked));
        }
        for entry in fs::read_dir(&level.folder).map_err(cannot)? {
            level.names.push(entry.map_err(cannot)?.file_name());
        }
        level.names.sort();
        self.keep_only_work(&mut level);
        Ok(level)
    }

    fn unpack(&mut self, zip: &Path) -> Result<Unpacked, Fault> {
        if !is_zip(zip) || !zip.is_file() {
            return Err(Fault::new(zip, "the submissions must be a folder or a zip"));
        }
        match archive::open(zip, &mut self.allowance)? {
            Opened::Unpacked(unpacked) => Ok(unpacked),
            Opened::Refused(reason) => Err(Fault::new(zip, format!("not opened: {reason}"))),
        }
    }

    /// In Moodle, the name of a person may start with a dot. So does the file that macOS or an
    /// editor puts beside another entry, which has that entry's id.
    fn keep_only_work(&self, level: &mut Level) {
        let mut ids_with_no_dot = HashSet::new();
        for name in &level.names {
            let name = name.to_string_lossy();
            if !name.starts_with('.') {
                ids_with_no_dot.extend(moodle_label(&name).map(|label| label.id));
            }
        }
        level.names.retain(|name| {
            let text = name.to_string_lossy();
            match moodle_label(&text) {
                Some(label) if text.starts_with('.') => {
                    !text.starts_with("._") && !ids_with_no_dot.contains(&label.id)
                }
                Some(_) => true,
                None => !is_not_work(&text) && !(self.is_left_out)(&level.folder.join(name)),
            }
        });
    }
}
