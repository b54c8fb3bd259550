//! The time at which the worksheet was downloaded. Moodle skips a row whose student was changed
//! after the row's time, so no later time may go in the file.

use super::table::{Row, Table};
use super::time;
use crate::fault::Fault;
use crate::printable::shown;
use crate::report::tell;
use std::collections::HashMap;
use std::path::Path;
use std::time::SystemTime;

pub struct DownloadTime {
    of_file: SystemTime,
    /// When the earlier filled worksheet was written, if there is one.
    of_earlier_file: Option<SystemTime>,
    /// The earliest time that each row was ever given, by the row's number.
    earlier_times: HashMap<String, String>,
}

impl DownloadTime {
    pub fn of(worksheet: &Path) -> Result<DownloadTime, Fault> {
        let of_file = last_change_of(worksheet)?.min(SystemTime::now());
        Ok(DownloadTime { of_file, of_earlier_file: None, earlier_times: HashMap::new() })
    }

    /// Takes in a worksheet that an earlier run filled in. The latest must come first.
    pub fn add_earlier(&mut self, file: &Path, table: &Table) -> Result<(), Fault> {
        self.of_earlier_file.get_or_insert(last_change_of(file)?);
        for row in table.rows.iter().filter(|row| row.modified.ends_with(time::ZONE)) {
            let time =
                self.earlier_times.entry(row.number().into()).or_insert(row.modified.clone());
            // Times in our form sort as text.
            *time = row.modified.clone().min(time.clone());
        }
        Ok(())
    }

    /// Says whether the worksheet is older than the one that was filled in before.
    pub fn is_stale(&self) -> bool {
        self.of_earlier_file > Some(self.of_file)
    }

    /// A file that was saved again looks new. But if it does not show a row that we filled in
    /// before, it may be as old as it was then.
    pub fn for_row(&self, row: &Row) -> String {
        let of_file = time::in_utc(self.of_file);
        match self.earlier_times.get(row.number()) {
            Some(earlier) if row.is_untouched() => of_file.min(earlier.clone()),
            _ => of_file,
        }
    }

    /// Says which times the `filled` rows of a worksheet got.
    pub fn tell(&self, worksheet: &Path, filled: &[Row]) {
        let name = shown(worksheet);
        let of_file = time::in_utc(self.of_file);
        tell(&format!(
            "{name} is taken as downloaded at {of_file}, the time of its file; Moodle will skip \
             anybody who was changed there later"
        ));
        let older: Vec<_> = filled.iter().filter(|row| row.modified != of_file).collect();
        if let Some(oldest) = older.iter().map(|row| &row.modified).min() {
            tell(&format!(
                "{} row(s) keep their earlier time, {oldest}, because {name} shows no upload for them",
                older.len()
            ));
        }
    }
}

fn last_change_of(file: &Path) -> Result<SystemTime, Fault> {
    let time = file.metadata().and_then(|metadata| metadata.modified());
    time.map_err(|error| Fault::new(file, error))
}
