//! Opens a zip with the system's own tool, in a temporary folder.
//!
//! A zip may lie about its size. So the tool first lists it, then unpacks it to nowhere while the
//! bytes are counted, and only then unpacks it to disk. Both tools keep `..`, absolute paths and
//! links from leading out of the folder.

use super::zip_names::protect_utf8_names;
use crate::fault::Fault;
use crate::printable::printable;
use crate::process::{self, Ending, Execution, Limit, Limits, Scratch, Size, describe_exit};
use crate::program::installed;
use std::env;
use std::fs::{self, File};
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(600);
/// The tool gets a copy under this name, because `unzip` would read `*` and `[` as wildcards.
const COPY: &str = "archive.zip";
const CONTENTS: &str = "contents";

struct Tool {
    /// It is installed under this name.
    name: &'static str,
    list: &'static [&'static str],
    unpack_to_stdout: &'static [&'static str],
    unpack: &'static [&'static str],
    /// With this exit code it has finished, and only has a remark.
    warning_code: Option<i32>,
}

/// With a password of its own, `unzip` never asks for one at the terminal.
const UNZIP: Tool = Tool {
    name: "unzip",
    list: &["-Z1", COPY],
    unpack_to_stdout: &["-P", "none", "-p", COPY],
    unpack: &["-P", "none", "-qq", "-o", COPY, "-d", CONTENTS],
    warning_code: Some(1),
};

/// This is the `tar` of Windows and macOS. GNU's `tar` opens no zip.
const BSD_TAR: Tool = Tool {
    name: if cfg!(windows) { "tar" } else { "bsdtar" },
    list: &["-tf", COPY],
    unpack_to_stdout: &["-xOf", COPY],
    unpack: &["-xf", COPY, "-C", CONTENTS],
    warning_code: None,
};

const TOOLS: [Tool; 2] =
    if cfg!(any(windows, target_os = "macos")) { [BSD_TAR, UNZIP] } else { [UNZIP, BSD_TAR] };

/// How much may be unpacked, and how much of that has been.
pub struct Allowance {
    most_bytes: Size,
    most_files: usize,
    used_bytes: u64,
    used_files: usize,
}

pub enum Opened {
    Unpacked(Unpacked),
    /// The zip is broken or too large, for this reason.
    Refused(String),
}

/// The contents of a zip. Dropping it removes them.
pub struct Unpacked {
    pub folder: PathBuf,
    /// This many of its files did not come out, such as those with a password.
    pub missing: usize,
    _scratch: Scratch,
}

impl Allowance {
    pub fn new(megabytes: f64, most_files: usize) -> Allowance {
        Allowance {
            most_bytes: Size::of_megabytes(megabytes),
            most_files,
            used_bytes: 0,
            used_files: 0,
        }
    }
}

pub fn is_zip(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub fn open(zip: &Path, allowance: &mut Allowance) -> Result<Opened, Fault> {
    let cannot = |error| Fault::new(zip, error);
    let job = Unpacking::new()?;
    let copy = job.scratch.path().join(COPY);
    let mut original = File::open(zip).map_err(cannot)?;
    io::copy(&mut original, &mut File::create(&copy).map_err(cannot)?).map_err(cannot)?;
    protect_utf8_names(&copy).map_err(cannot)?;

    let listing = job.run(job.tool.list, Limits::default().output, process::execute)?;
    let listed = Listed::count(&listing).map_err(cannot)?;
    if allowance.used_files + listed.entries > allowance.most_files {
        return Ok(Opened::Refused(format!("over the limit of {} files", allowance.most_files)));
    }
    let room = Size(allowance.most_bytes.0 - allowance.used_bytes);
    let rehearsal = job.run(job.tool.unpack_to_stdout, room, process::execute_without_stdout)?;
    if rehearsal.ending() == Ending::Over(Limit::Output) {
        let reason = format!("over the limit of {} when it is unpacked", allowance.most_bytes);
        return Ok(Opened::Refused(reason));
    }
    if let Some(reason) = job.failure(&listing).or_else(|| job.failure(&rehearsal)) {
        return Ok(Opened::Refused(reason));
    }
    allowance.used_files += listed.entries;
    allowance.used_bytes += rehearsal.usage.output.0;

    let folder = job.scratch.path().join(CONTENTS);
    fs::create_dir(&folder).map_err(cannot)?;
    let unpacking = job.run(job.tool.unpack, Limits::default().output, process::execute)?;
    if let Some(reason) = job.failure(&unpacking) {
        return Ok(Opened::Refused(reason));
    }
    fs::remove_file(copy).map_err(cannot)?;
    let missing = listed.files.saturating_sub(unlock_and_count(&folder).map_err(cannot)?);
    Ok(Opened::Unpacked(Unpacked { folder, missing, _scratch: job.scratch }))
}

/// An installed tool, and the folder in which it works.
struct Unpacking {
    tool: &'static Tool,
    program: PathBuf,
    scratch: Scratch,
}

type Execute = fn(&Path, Command, &Limits) -> Result<Execution, Fault>;

impl Unpacking {
    fn new() -> Result<Unpacking, Fault> {
        for tool in &TOOLS {
            // Git for Windows puts GNU's `tar` first in PATH.
            let name = match env::var_os("SystemRoot") {
                Some(windows) if tool.name == "tar" => Path::new(&windows).join(r"System32\tar"),
                _ => tool.name.into(),
            };
            if let Some(program) = installed(&name) {
                return Ok(Unpacking { tool, program, scratch: Scratch::new()? });
            }
        }
        Err(Fault::new("unzip", "not found, and a zip needs it: install unzip"))
    }

    fn run(&self, arguments: &[&str], output: Size, execute: Execute) -> Result<Execution, Fault> {
        let mut command = Command::new(&self.program);
        command.args(arguments).current_dir(self.scratch.path()).stdin(Stdio::null());
        // In another locale, the tools change the names that are not ASCII.
        command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        for options in ["UNZIP", "UNZIPOPT", "ZIPINFO", "ZIPINFOOPT"] {
            command.env_remove(options);
        }
        execute(&self.program, command, &Limits { time: TIME_LIMIT, output, ..Limits::default() })
    }

    fn failure(&self, run: &Execution) -> Option<String> {
        match run.ending() {
            Ending::Success => None,
            Ending::Failure(status)
                if status.code().is_some() && status.code() == self.tool.warning_code =>
            {
                None
            }
            Ending::Failure(status) => Some(format!(
                "it is broken, has a password or is no zip ({}: {})",
                self.tool.name,
                describe_exit(status)
            )),
            Ending::Over(_) => Some("opening it takes too much time or memory".into()),
        }
    }
}

/// What the list of a zip has. Its entries are its files and its folders.
#[derive(Default)]
struct Listed {
    entries: usize,
    files: usize,
}

impl Listed {
    fn count(listing: &Execution) -> io::Result<Listed> {
        let mut listed = Listed::default();
        for line in listing.stdout.read()?.split(b'\n') {
            let name = printable(line?.trim_ascii());
            listed.entries += 1;
            if !name.ends_with(['/', '\\']) && name != "Empty zipfile." {
                listed.files += 1;
            }
        }
        Ok(listed)
    }
}

/// Counts the files that came out. A zip may give them rights that do not let us read them.
fn unlock_and_count(root: &Path) -> io::Result<usize> {
    let mut files = 0;
    let mut waiting = vec![root.to_owned()];
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            #[cfg(unix)]
            if !kind.is_symlink() {
                fs::set_permissions(
                    entry.path(),
                    std::os::unix::fs::PermissionsExt::from_mode(0o700),
                )?;
            }
            if kind.is_dir() {
                waiting.push(entry.path());
            } else {
                files += 1;
            }
        }
    }
    Ok(files)
}
