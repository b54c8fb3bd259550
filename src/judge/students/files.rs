//! The files that one student handed in, at any depth of folders and zips.

use super::archive::{self, Allowance, MAX_ZIPS_AROUND, Opened, Unpacked, is_zip};
use super::entry::{ENVIRONMENTS, Entry, PACKAGES, is_not_work, may_be_hidden_work};
use crate::fault::{Cause, Fault};
use std::fs;
use std::path::{Path, PathBuf};

/// These limits are for all the zips of one student together.
const MAX_UNPACKED_MB: f64 = 500.0;
const MAX_UNPACKED_FILES: usize = 50_000;

/// Python puts this file in a virtual environment, and makes these folders beside it.
const ENVIRONMENT_FILE: &str = "pyvenv.cfg";
const ENVIRONMENT_FOLDERS: [&str; 7] =
    ["bin", "etc", "include", "lib", "lib64", "scripts", "share"];

pub struct HandedFile {
    /// Its path within the student's work. A zip counts as a folder.
    pub name: PathBuf,
    pub path: PathBuf,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Own,
    /// It is part of a package that the student installed.
    Installed,
    /// A link, a pipe or a device is listed, but never read.
    Special,
}

pub struct Files {
    pub files: Vec<HandedFile>,
    pub faults: Vec<Fault>,
    /// What was passed over for the dot that starts its name, as messages call it.
    pub hidden: Vec<PathBuf>,
    allowance: Allowance,
    /// The files that came out of zips are in here.
    unpacked: Vec<Unpacked>,
}

/// A file or a folder that has yet to be looked at.
struct Item {
    name: PathBuf,
    path: PathBuf,
    shown_path: PathBuf,
    zips_around: usize,
    may_be_link: bool,
}

impl Files {
    pub fn of(entries: &[Entry]) -> Files {
        let allowance = Allowance::new(MAX_UNPACKED_MB, MAX_UNPACKED_FILES);
        let mut found = Files {
            files: Vec::new(),
            faults: Vec::new(),
            hidden: Vec::new(),
            allowance,
            unpacked: Vec::new(),
        };
        let mut waiting: Vec<_> = entries.iter().rev().map(Item::of).collect();
        while let Some(item) = waiting.pop() {
            match found.look_at(item) {
                Ok(inside) => waiting.extend(inside.into_iter().rev()),
                Err(fault) => found.faults.push(fault),
            }
        }
        found
    }

    /// Takes in a file, or gives the items inside a folder or a zip.
    fn look_at(&mut self, item: Item) -> Result<Vec<Item>, Fault> {
        let own_name = item.name.file_name().unwrap_or_default().to_string_lossy();
        let may_hold_work = own_name == PACKAGES || ENVIRONMENTS.contains(&&*own_name);
        if is_not_work(&own_name) && !may_hold_work {
            if may_be_hidden_work(&own_name, &item.path) {
                self.hidden.push(item.shown_path);
            }
            return Ok(Vec::new());
        }
        let cannot = |error| Fault::new(&item.shown_path, error);
        let metadata =
            if item.may_be_link { item.path.metadata() } else { item.path.symlink_metadata() };
        let metadata = metadata.map_err(cannot)?;
        if metadata.is_dir() {
            return item.items_in(&item.path, item.zips_around);
        }
        let is_installed = item.name.iter().any(|folder| folder == PACKAGES);
        let kind = match (metadata.is_file(), is_installed) {
            (true, false) if is_zip(&item.path) => return self.open_zip(&item),
            (true, false) => Kind::Own,
            (true, true) => Kind::Installed,
            (false, false) => Kind::Special,
            (false, true) => return Ok(Vec::new()),
        };
        let mut name = item.name;
        if name.as_os_str().is_empty() {
            name = item.path.file_name().unwrap_or_default().into();
        }
        self.files.push(HandedFile { name, path: item.path, kind });
        Ok(Vec::new())
    }

    fn open_zip(&mut self, zip: &Item) -> Result<Vec<Item>, Fault> {
        let warning = |reason| Fault::warning(&zip.shown_path, Cause::WorkLeftOut(reason));
        if zip.zips_around > MAX_ZIPS_AROUND {
            let depth = MAX_ZIPS_AROUND + 1;
            return Err(warning(format!(
                "not opened: over the limit of {depth} zips, one inside the other"
            )));
        }
        let unpacked = match archive::open(&zip.path, &mut self.allowance)? {
            Opened::Unpacked(unpacked) => unpacked,
            Opened::Refused(reason) => return Err(warning(format!("not opened: {reason}"))),
        };
        self.faults.extend(unpacked.warnings(&zip.shown_path));
        let inside = zip.items_in(&unpacked.folder, zip.zips_around + 1);
        self.unpacked.push(unpacked);
        inside
    }
}

impl Item {
    fn of(entry: &Entry) -> Item {
        Item {
            name: entry.own_name.clone(),
            path: entry.path.clone(),
            shown_path: entry.shown_path.clone(),
            zips_around: 0,
            may_be_link: entry.may_be_link,
        }
    }

    /// Lists the work in the `folder` that holds the contents of this item.
    fn items_in(&self, folder: &Path, zips_around: usize) -> Result<Vec<Item>, Fault> {
        let cannot = |error| Fault::new(&self.shown_path, error);
        let is_environment = ENVIRONMENTS.iter().any(|name| folder.ends_with(name))
            || folder.join(ENVIRONMENT_FILE).symlink_metadata().is_ok();
        let mut items = Vec::new();
        for entry in fs::read_dir(folder).map_err(cannot)? {
            let entry = entry.map_err(cannot)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_environment && is_part_of_environment(&name) {
                continue;
            }
            items.push(Item {
                name: self.name.join(&name),
                path: entry.path(),
                shown_path: self.shown_path.join(&name),
                zips_around,
                // A student's link could lead to the answers, or to another student's work.
                may_be_link: false,
            });
        }
        items.sort_by(|left, right| left.path.cmp(&right.path));
        Ok(items)
    }
}

/// A student may keep their work in the very folder of the environment, so the rest stays.
fn is_part_of_environment(name: &str) -> bool {
    name == ENVIRONMENT_FILE || ENVIRONMENT_FOLDERS.contains(&name.to_lowercase().as_str())
}
