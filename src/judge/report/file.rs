//! A report on disk, which must never take the place of someone's work.

use crate::fault::Fault;
use crate::program::is_source_name;
use crate::suite::is_named_like_a_case;
use crate::text::start_of;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub struct ReportFile(PathBuf);

impl ReportFile {
    /// Empties the file: a bad path shows at once, and a run that is cut short leaves no old
    /// report. `is_report` tells one by its first bytes.
    pub fn claim(path: PathBuf, is_report: fn(&str) -> bool) -> Result<ReportFile, Fault> {
        let is_precious = |file: &Path| is_named_like_a_case(file) || is_source_name(file);
        let has_content = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        if has_content
            && (is_precious(&path) || path.canonicalize().is_ok_and(|real| is_precious(&real)))
            && !is_report(&first_bytes(&path))
        {
            let reason = "it is named like a case or a source file, so no report may replace it; \
                          is the report's name missing?";
            return Err(Fault::new(path, reason));
        }
        // If this fails, so does the write, and it says why.
        let _ = fs::create_dir_all(path.parent().unwrap_or(&path));
        let file = ReportFile(path);
        file.write("").map(|()| file)
    }

    pub fn write(&self, text: &str) -> Result<(), Fault> {
        let cannot = |error| Fault::new(&self.0, format!("cannot write the report: {error}"));
        fs::write(&self.0, text).map_err(cannot)
    }
}

fn first_bytes(file: &Path) -> String {
    let start = File::open(file).and_then(|file| start_of(file, 200)).unwrap_or_default();
    String::from_utf8_lossy(&start).into()
}
