//! Builds a source file in a temporary folder.

use super::compile_error::gist;
use super::languages::Language;
use super::lookup;
use super::marks::Marks;
use super::tools::{self, Tool};
use crate::fault::Fault;
use crate::process::{self, Ending, Execution, Limit, Limits, Scratch, Size, describe_exit};
use crate::text::{self, start_of};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT_IN_MB: f64 = 4096.0;
const MAX_PRINTED_BYTES: u64 = 4096;

#[derive(Clone)]
pub struct Source {
    pub file: PathBuf,
    pub language: &'static Language,
    pub neighbours: Neighbours,
}

/// Whether a source file may use the files beside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbours {
    Visible,
    /// It is built from a copy, under a name that no library has.
    Hidden,
}

/// A temporary folder with a source file, and later with what the compiler made of it.
pub struct Build {
    pub language: &'static Language,
    folder: Scratch,
    marks: Marks,
    /// The folder of the compiler that built it.
    tool_folder: PathBuf,
}

/// What came of one call of a compiler.
enum Attempt {
    Succeeded,
    Refused(String),
    OverLimit(String),
}

/// Builds a source. The inner error is the message of a compile error.
///
/// A refusal is a compile error only if the same tool can build the language's sample.
pub fn build(source: &Source, memory: Size) -> Result<Result<Build, String>, Fault> {
    let language = source.language;
    let cannot = |error| Fault::new(&source.file, error);
    let text = fs::read(&source.file).map_err(cannot)?;
    let original = match source.neighbours {
        Neighbours::Visible => Some(path::absolute(&source.file).map_err(cannot)?),
        Neighbours::Hidden => None,
    };
    let mut build = Build::new(&text, original.as_deref(), language, memory)?;
    let mut first_breakage = None;
    for tool in tools::candidates(language) {
        let message = match build.attempt(&tool)? {
            Attempt::Succeeded => return Ok(Ok(build)),
            Attempt::OverLimit(message) => return Ok(Err(message)),
            Attempt::Refused(message) => message,
        };
        let mut sample = Build::new(language.sample.as_bytes(), None, language, memory)?;
        match sample.attempt(&tool)? {
            Attempt::Succeeded => return Ok(Err(message)),
            Attempt::Refused(reason) | Attempt::OverLimit(reason) => {
                first_breakage.get_or_insert(gist(&reason));
            }
        }
    }
    Err(tools::missing(language, first_breakage))
}

impl Build {
    /// With an `original`, the build may use the files beside it.
    fn new(
        text: &[u8],
        original: Option<&Path>,
        language: &'static Language,
        memory: Size,
    ) -> Result<Build, Fault> {
        let folder = Scratch::new()?;
        let mut marks = Marks::default();
        let copy_as = |name: &str, text: &[u8]| {
            let copy = folder.path().join(format!("{name}.{}", language.extensions[0]));
            fs::write(&copy, text).map_err(|error| Fault::new(&copy, error))?;
            Ok::<_, Fault>(copy)
        };
        let source = match (language.stage, original) {
            (Some(stage), _) => {
                let staged = stage(text);
                marks.set("class", staged.class);
                copy_as(&staged.name, staged.text.as_bytes())?
            }
            (None, Some(original)) => original.to_owned(),
            (None, None) => copy_as("main", text)?,
        };
        marks.set("source", source);
        marks.set("beside", original.and_then(Path::parent).unwrap_or(folder.path()));
        marks.set("build", folder.path());
        marks.set("binary", folder.path().join(format!("program{}", env::consts::EXE_SUFFIX)));
        marks.set_sizes(memory);
        Ok(Build { language, folder, marks, tool_folder: PathBuf::new() })
    }

    fn attempt(&mut self, tool: &Tool) -> Result<Attempt, Fault> {
        let execution = self.call(tool)?;
        let printed = execution.stdout.read().and_then(|text| start_of(text, MAX_PRINTED_BYTES));
        let printed = text::from_bytes(&printed.map_err(|error| Fault::new(&tool.path, error))?);
        match execution.ending() {
            Ending::Success => {
                self.tool_folder = tool.path.parent().unwrap_or(&tool.path).to_owned();
                if printed.is_empty() {
                    self.marks.set("printed", &tool.path);
                } else {
                    self.marks.set("printed", printed);
                }
                Ok(Attempt::Succeeded)
            }
            Ending::Over(Limit::Time) => {
                Ok(Attempt::OverLimit(format!("the build took over {} s", TIME_LIMIT.as_secs())))
            }
            Ending::Over(_) => {
                Ok(Attempt::OverLimit("the build used too much memory or output".into()))
            }
            Ending::Failure(status) => {
                let mut message = String::from_utf8_lossy(&execution.stderr.start).into_owned();
                if message.trim().is_empty() {
                    message = printed;
                }
                if message.trim().is_empty() {
                    message = format!("the compiler failed: {}", describe_exit(status));
                }
                Ok(Attempt::Refused(self.without_folders(message.trim_end())))
            }
        }
    }

    fn call(&self, tool: &Tool) -> Result<Execution, Fault> {
        let mut command = Command::new(&tool.path);
        command.args(&tool.arguments).args(self.marks.fill_all(self.language.build));
        if cfg!(windows) {
            command.args(self.marks.fill_all(self.language.build_on_windows));
        }
        // A compiler that is killed leaves its own temporary files behind.
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, self.folder.path());
        }
        command.envs(self.language.environment.iter().copied()).stdin(Stdio::null());
        let memory = Size::of_megabytes(MEMORY_LIMIT_IN_MB);
        let limits = Limits { time: TIME_LIMIT, memory, ..Limits::default() };
        process::execute(&tool.path, command, &limits)
    }

    /// Long paths would hide the message, and a temporary one means nothing to its reader.
    fn without_folders(&self, message: &str) -> String {
        let mut message = message.to_string();
        for mark in ["{build}", "{beside}"] {
            let folder = PathBuf::from(self.marks.fill(mark)).join("");
            if folder.parent().is_some() {
                message = message.replace(&*folder.to_string_lossy(), "");
            }
        }
        message
    }

    pub fn file_to_run(&self) -> PathBuf {
        let runner = PathBuf::from(self.marks.fill(self.language.run[0]));
        // `java` must be as new as `javac`, so the one beside it is the best.
        lookup::in_folder(&self.tool_folder, &runner).unwrap_or(runner)
    }

    /// Gives the arguments that run the program within this memory limit.
    pub fn arguments_to_run(&self, memory: Size) -> Vec<OsString> {
        let mut marks = self.marks.clone();
        marks.set_sizes(memory);
        marks.fill_all(&self.language.run[1..])
    }
}
