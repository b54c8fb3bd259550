//! The temporary folder in which one program is built, and one call of a compiler there.

use super::languages::Language;
use super::lookup;
use super::placeholders::Placeholders;
use super::source::{Placed, Source, write_with_folders};
use super::tools::Tool;
use crate::fault::Fault;
use crate::process::{self, Ending, Execution, Limit, Limits, Scratch, Size, describe_exit};
use crate::text::{self, start_of};
use std::collections::BTreeSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT_IN_MB: f64 = 4096.0;
const MAX_PRINTED_BYTES: u64 = 4096;

/// A temporary folder with source files, and later with what the compiler made of them.
pub struct Build {
    pub language: &'static Language,
    folder: Scratch,
    placeholders: Placeholders,
    /// Each temporary path that a message may have, with what to say in its place.
    own_names: Vec<(PathBuf, PathBuf)>,
    /// The folder of the compiler that built it.
    tool_folder: PathBuf,
}

/// What came of one call of a compiler.
pub enum CompilerCall {
    Succeeded,
    Refused(String),
    TimedOut(String),
    TooLarge(String),
}

impl Build {
    pub fn new(source: &Source, memory: Size) -> Result<Build, Fault> {
        let folder = Scratch::new()?;
        let copies = folder.path().join("source");
        let support = folder.path().join("support");
        let files = source.place(&copies)?;
        for (name, text) in source.language.support {
            write_with_folders(&support.join(name), text.as_bytes())?;
        }

        let beside = source.visible_folder().unwrap_or_else(|| copies.clone());
        let mut placeholders = placeholders_of_files(&files);
        placeholders.set("beside", &beside);
        placeholders.set("support", &support);
        placeholders.set("build", folder.path());
        placeholders
            .set("binary", folder.path().join(format!("program{}", env::consts::EXE_SUFFIX)));
        placeholders.set_sizes(memory);

        let mut own_names: Vec<_> = files.into_iter().map(|file| (file.path, file.name)).collect();
        for folder in [&copies, &support, folder.path(), &beside] {
            if folder.parent().is_some() {
                own_names.push((folder.join(""), PathBuf::new()));
            }
        }
        Ok(Build {
            language: source.language,
            folder,
            placeholders,
            own_names,
            tool_folder: PathBuf::new(),
        })
    }

    /// Calls a compiler, with `flags` before the arguments that the language gives it.
    pub fn call(
        &mut self,
        tool: &Tool,
        flags: &[impl AsRef<OsStr>],
    ) -> Result<CompilerCall, Fault> {
        let mut command = Command::new(&tool.path);
        command
            .args(&tool.arguments)
            .args(flags)
            .args(self.placeholders.fill_all(self.language.build));
        if cfg!(windows) {
            command.args(self.placeholders.fill_all(self.language.build_on_windows));
        }
        command.envs(self.language.environment.iter().copied());
        let execution = run_compiler(tool, command, &self.folder)?;

        let printed = execution.stdout.read().and_then(|text| start_of(text, MAX_PRINTED_BYTES));
        let printed = text::from_output(&printed.map_err(|error| Fault::new(&tool.path, error))?);
        match execution.ending() {
            Ending::Success => {
                self.tool_folder = tool.path.parent().unwrap_or(&tool.path).to_owned();
                if printed.is_empty() {
                    self.placeholders.set("printed", &tool.path);
                } else {
                    self.placeholders.set("printed", printed);
                }
                Ok(CompilerCall::Succeeded)
            }
            Ending::Over(Limit::Time) => Ok(CompilerCall::TimedOut(format!(
                "the build took over {} s",
                TIME_LIMIT.as_secs()
            ))),
            Ending::Over(_) => {
                Ok(CompilerCall::TooLarge("the build used too much memory or output".into()))
            }
            Ending::Failure(status) => {
                let mut message = text::from_output(&execution.stderr.start);
                if message.trim().is_empty() {
                    message = printed;
                }
                if message.trim().is_empty() {
                    message = format!("the compiler failed: {}", describe_exit(status));
                }
                Ok(CompilerCall::Refused(self.with_own_names(message.trim_end())))
            }
        }
    }

    /// Calls each file by the student's own name for it. A temporary path means nothing to them.
    pub fn with_own_names(&self, message: &str) -> String {
        let mut message = message.to_string();
        for (path, name) in &self.own_names {
            message = message.replace(&*path.to_string_lossy(), &name.to_string_lossy());
        }
        message
    }

    pub fn file_to_run(&self) -> PathBuf {
        let runner = PathBuf::from_iter(self.placeholders.fill(self.language.run[0]));
        // `java` must be as new as `javac`, so the one beside it is the best.
        lookup::in_folder(&self.tool_folder, &runner).unwrap_or(runner)
    }

    /// Gives the arguments that run the program within this memory limit.
    pub fn arguments_to_run(&self, memory: Size) -> Vec<OsString> {
        let mut placeholders = self.placeholders.clone();
        placeholders.set_sizes(memory);
        placeholders.fill_all(&self.language.run[1..])
    }
}

/// The first of the `files` is the main one.
fn placeholders_of_files(files: &[Placed]) -> Placeholders {
    let compiled = files.iter().filter(|file| file.is_compiled);
    let folders: BTreeSet<&Path> = files.iter().filter_map(|file| file.path.parent()).collect();
    let mut placeholders = Placeholders::default();
    placeholders.set("source", &files[0].path);
    placeholders.set("class", &files[0].class);
    placeholders.set_list("sources", compiled.map(|file| &file.path));
    placeholders.set_list("folders", folders);
    placeholders
}

/// Runs a compiler under the limits of a build. Its own temporary files go in `folder`, because a
/// compiler that is killed leaves them behind.
pub fn run_compiler(
    tool: &Tool,
    mut command: Command,
    folder: &Scratch,
) -> Result<Execution, Fault> {
    for variable in ["TMPDIR", "TMP", "TEMP"] {
        command.env(variable, folder.path());
    }
    // The line of a message that says most is found by its English words.
    command.env("LANGUAGE", "en").stdin(Stdio::null());
    let memory = Size::of_megabytes(MEMORY_LIMIT_IN_MB);
    let limits = Limits { time: TIME_LIMIT, memory, ..Limits::default() };
    process::execute(&tool.path, command, &limits)
}
