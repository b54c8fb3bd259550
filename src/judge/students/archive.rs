//! Opens a zip with the system's own tool, in a temporary folder.
//!
//! A zip may lie about its size. So its list is read first. The tool then unpacks it to nowhere
//! while the bytes are counted, and only then to disk. Both tools keep `..`, absolute paths and
//! links from leading out of the folder.

use super::zip_list::ZipList;
use super::zip_names;
use crate::fault::{Cause, Fault};
use crate::process::{self, Execution, Limit, Limits, Scratch, Size, Termination, describe_exit};
use crate::program::installed;
use crate::text;
use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(600);
const TOO_COSTLY: &str = "opening it takes too much time or memory";
const BROKEN: &str = "it is broken, has a password or is no zip";
/// The tool gets a copy under this name, because `unzip` would read `*` and `[` as wildcards.
const COPY: &str = "archive.zip";
const CONTENTS: &str = "contents";

/// This good zip has one file, whose name and text are both `sample`.
const SAMPLE: &[u8] = include_bytes!("sample.zip");

/// A zip may be inside this many other zips.
pub const MAX_ZIPS_AROUND: usize = 3;

struct Tool {
    /// It is installed under this name.
    name: &'static str,
    unpack_to_stdout: &'static [&'static str],
    unpack: &'static [&'static str],
    /// With this exit code it has finished, and only has a remark.
    warning_code: Option<i32>,
}

/// With a password of its own, a tool never asks for one at the keyboard.
const UNZIP: Tool = Tool {
    name: "unzip",
    unpack_to_stdout: &["-P", "none", "-p", COPY],
    unpack: &["-P", "none", "-qq", "-o", COPY, "-d", CONTENTS],
    warning_code: Some(1),
};

/// This is the `tar` of Windows and macOS. GNU's `tar` opens no zip.
const BSD_TAR: Tool = Tool {
    name: if cfg!(windows) { "tar" } else { "bsdtar" },
    unpack_to_stdout: &["--passphrase", "none", "-xOf", COPY],
    unpack: &["--passphrase", "none", "-xf", COPY, "-C", CONTENTS],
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
    /// What did not come out, in words.
    losses: Vec<String>,
    _scratch: Scratch,
}

impl Unpacked {
    /// Warns of the files that did not come out of the zip with this name.
    pub fn warnings(&self, zip: &Path) -> Vec<Fault> {
        let warning = |loss: &String| Fault::warning(zip, Cause::WorkLeftOut(loss.clone()));
        self.losses.iter().map(warning).collect()
    }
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
    if let Err(error) = copy_to_new_file(&mut original, &copy) {
        process::require_disk_space(&error.to_string())?;
        return Err(cannot(error));
    }
    let files_left = allowance.most_files - allowance.used_files;
    let Some(names) = zip_names::read_and_protect(&copy, files_left + 1).map_err(cannot)? else {
        return Ok(Opened::Refused(BROKEN.into()));
    };
    if names.len() > files_left {
        return Ok(Opened::Refused(format!("over the limit of {} files", allowance.most_files)));
    }
    let bytes_left = Size(allowance.most_bytes.0 - allowance.used_bytes);
    let rehearsal =
        job.run(job.tool.unpack_to_stdout, bytes_left, process::execute_without_stdout)?;
    if rehearsal.termination() == Termination::Over(Limit::Output) {
        let reason = format!("over the limit of {} when it is unpacked", allowance.most_bytes);
        return Ok(Opened::Refused(reason));
    }
    if let Some(reason) = job.failure(&rehearsal) {
        return Ok(Opened::Refused(reason));
    }
    allowance.used_files += names.len();
    allowance.used_bytes += rehearsal.usage.output.0;

    let folder = job.scratch.path().join(CONTENTS);
    fs::create_dir(&folder).map_err(cannot)?;
    let unpacking = job.run(job.tool.unpack, Limits::default().output, process::execute)?;
    match unpacking.termination() {
        Termination::Success => {}
        // The rehearsal went well, so either the disk is full, or a few names could not be made.
        Termination::Failure(_) => {
            process::require_disk_space(&text::from_output(&unpacking.stderr.end))?
        }
        Termination::Over(_) => return Ok(Opened::Refused(TOO_COSTLY.into())),
    }
    fs::remove_file(copy).map_err(cannot)?;
    process::unlock(&folder);
    let losses = ZipList::of(names).losses_in(&folder).map_err(cannot)?;
    Ok(Opened::Unpacked(Unpacked { folder, losses, _scratch: job.scratch }))
}

/// Unlike `fs::copy`, this does not make the copy of a read-only file read-only.
fn copy_to_new_file(original: &mut File, copy: &Path) -> io::Result<u64> {
    io::copy(original, &mut File::create(copy)?)
}

/// An installed tool, and the folder in which it works.
struct Unpacking {
    tool: &'static Tool,
    program: PathBuf,
    scratch: Scratch,
}

type Execute = fn(&Path, Command, &Limits) -> Result<Execution, Fault>;

/// Finds the first tool that opens a good zip. BusyBox has an `unzip` that refuses our flags, which
/// must not look like a student's broken or empty zip.
fn working_tool() -> Result<(&'static Tool, PathBuf), Fault> {
    let mut first_broken = None;
    for tool in &TOOLS {
        // Git for Windows puts GNU's `tar` first in PATH.
        let name = match env::var_os("SystemRoot") {
            Some(windows) if tool.name == "tar" => Path::new(&windows).join(r"System32\tar"),
            _ => tool.name.into(),
        };
        let Some(program) = installed(&name) else { continue };
        let job = Unpacking { tool, program, scratch: Scratch::new()? };
        if job.opens_sample()? {
            return Ok((tool, job.program));
        }
        first_broken.get_or_insert(job.program);
    }
    Err(match first_broken {
        Some(program) => {
            Fault::new(program, "it did not unpack a good zip: install Info-ZIP's unzip, or bsdtar")
        }
        None => Fault::new("unzip", "not found, and a zip needs it: install unzip"),
    })
}

impl Unpacking {
    fn new() -> Result<Unpacking, Fault> {
        static TOOL: LazyLock<Result<(&Tool, PathBuf), Fault>> = LazyLock::new(working_tool);
        let (tool, program) = TOOL.clone()?;
        Ok(Unpacking { tool, program, scratch: Scratch::new()? })
    }

    fn opens_sample(&self) -> Result<bool, Fault> {
        let folder = self.scratch.path();
        let cannot = |error| Fault::new(folder, error);
        fs::write(folder.join(COPY), SAMPLE).map_err(cannot)?;
        fs::create_dir(folder.join(CONTENTS)).map_err(cannot)?;
        self.run(self.tool.unpack, Limits::default().output, process::execute)?;
        Ok(fs::read(folder.join(CONTENTS).join("sample")).is_ok_and(|text| text == b"sample"))
    }

    fn run(&self, arguments: &[&str], output: Size, execute: Execute) -> Result<Execution, Fault> {
        let mut command = Command::new(&self.program);
        command.args(arguments).current_dir(self.scratch.path()).stdin(Stdio::null());
        // In another locale, the tools change the names that are not ASCII.
        process::fix_environment(&mut command);
        for options in ["UNZIP", "UNZIPOPT", "ZIPINFO", "ZIPINFOOPT"] {
            command.env_remove(options);
        }
        execute(&self.program, command, &Limits { time: TIME_LIMIT, output, ..Limits::default() })
    }

    fn failure(&self, run: &Execution) -> Option<String> {
        match run.termination() {
            Termination::Success => None,
            Termination::Failure(status)
                if status.code().is_some() && status.code() == self.tool.warning_code =>
            {
                None
            }
            Termination::Failure(status) => {
                Some(format!("{BROKEN} ({}: {})", self.tool.name, describe_exit(status)))
            }
            Termination::Over(_) => Some(TOO_COSTLY.into()),
        }
    }
}
