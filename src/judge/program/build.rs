//! The temporary folder in which one program is built, and one call of a compiler there.

use super::compile_error::Complaint;
use super::languages::{Dialect, Language};
use super::lookup;
use super::outline::Outline;
use super::placeholders::Placeholders;
use super::source::{Neighbours, Source, write_with_folders};
use super::tools::Tool;
use crate::fault::Fault;
use crate::process::{
    self, Confinement, Execution, Limit, Limits, Role, Sandbox, Scratch, Size, Termination, Turns,
    WorkResult,
};
use crate::text::{self, start_of};
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT_IN_MB: f64 = 4096.0;
const MAX_PRINTED_BYTES: u64 = 4 << 20;

/// A compiler says one of these when the system has stopped a part of it at the limit on files.
const FILE_TOO_LARGE: [&str; 2] = ["File size limit exceeded", "File too large"];

/// A temporary folder with source files, and later with what the compiler made of them.
pub struct Build {
    pub language: &'static Language,
    /// The student's names for the other sources that the linker took in.
    pub linked: Vec<PathBuf>,
    /// The outline of the main source.
    pub outline: Outline,
    folder: Scratch,
    placeholders: Placeholders,
    /// The files for the compiler, with the main one first.
    sources: Vec<PathBuf>,
    /// Each temporary path that a message may have, with what to say in its place.
    own_names: Vec<(PathBuf, PathBuf)>,
    /// The compiler, whose confinement is also that of the program.
    pub tool: Tool,
    /// What the compiler and the program may read in a sandbox, beside the folder of the build.
    own_files: Vec<PathBuf>,
}

/// Why a tool made nothing.
#[derive(Clone)]
pub enum BuildError {
    /// Another dialect may do better.
    Refused(Complaint),
    /// It would fail in the same way in any dialect.
    Hopeless(Complaint),
    SetUp(Fault),
}

impl BuildError {
    /// Gives what is wrong with the source, or fails if the source is not to blame.
    pub fn complaint(self) -> Result<Complaint, Fault> {
        match self {
            BuildError::Refused(complaint) | BuildError::Hopeless(complaint) => Ok(complaint),
            BuildError::SetUp(fault) => Err(fault),
        }
    }
}

impl From<Fault> for BuildError {
    fn from(fault: Fault) -> BuildError {
        BuildError::SetUp(fault)
    }
}

impl WorkResult for Build {}

impl Build {
    /// Writes the files of a build. This takes a turn, as a run does, since another program may
    /// have filled the disk for a moment.
    pub fn new(source: &Source, tool: &Tool, memory: Size) -> Result<Build, Fault> {
        Turns::default().take(|| Build::in_new_folder(source, tool, memory))
    }

    /// Starts a build from a text of our own.
    pub fn of_text(text: &str, language: &'static Language, tool: &Tool) -> Result<Build, Fault> {
        Turns::default().take(|| {
            let folder = Scratch::new()?;
            let file = folder.path().join("sample").with_extension(language.extensions[0]);
            write_with_folders(&file, text.as_bytes())?;
            let source = Source::single(&file, language, Neighbours::Hidden);
            Build::in_new_folder(&source, tool, Limits::default().memory)
        })
    }

    fn in_new_folder(source: &Source, tool: &Tool, memory: Size) -> Result<Build, Fault> {
        let folder = Scratch::new()?;
        let copies = folder.path().join("source");
        let support = folder.path().join("support");
        let main = source.place(&copies)?;
        for (name, text) in source.language.support {
            write_with_folders(&support.join(name), text.as_bytes())?;
        }

        let mut placeholders = Placeholders::default();
        placeholders.set("source", &main.path);
        placeholders.set("class", &main.class);
        placeholders.set("beside", &main.beside);
        placeholders.set("folders", &main.beside);
        placeholders.set("support", &support);
        placeholders.set("build", folder.path());
        let binary = format!("program{}", env::consts::EXE_SUFFIX);
        placeholders.set("binary", folder.path().join(binary));
        placeholders.set_sizes(memory);

        let mut home = main.beside.as_path();
        let mut own_files = Vec::new();
        if let Neighbours::Project(project, file) = &source.neighbours {
            placeholders.set_list("folders", project.include_folders(*file));
            placeholders.set_list("above", project.folders_above(*file));
            home = project.root_of(*file);
            own_files.push(project.folder().into());
        }
        let mut own_names = vec![(main.path.clone(), source.name.clone())];
        for folder in [&copies, &support, folder.path(), home] {
            if folder.parent().is_some() {
                own_names.push((folder.join(""), PathBuf::new()));
            }
        }
        Ok(Build {
            language: source.language,
            linked: Vec::new(),
            outline: Outline::read(&source.path).unwrap_or_default(),
            folder,
            placeholders,
            sources: vec![main.path],
            own_names,
            tool: tool.clone(),
            own_files,
        })
    }

    /// Builds the right program that a language has for trying its tools.
    pub fn of_sample(
        language: &'static Language,
        tool: &Tool,
        dialect: Dialect,
    ) -> Result<Build, BuildError> {
        let mut build = Build::of_text(language.sample, language, tool)?;
        build.compile(dialect)?;
        Ok(build)
    }

    /// Gives the path at which the compiler gets the main source.
    pub fn main_source(&self) -> &Path {
        &self.sources[0]
    }

    /// Lets the tools read what another build has made.
    pub fn let_read(&mut self, path: &Path) {
        self.own_files.push(path.into());
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Gives the compiler one more file.
    pub fn add_source(&mut self, source: &Source) -> Result<(), Fault> {
        let copies = self.folder().join(format!("source-{}", self.sources.len()));
        let placed = Turns::default().take(|| source.place(&copies))?;
        self.own_names.insert(0, (placed.path.clone(), source.name.clone()));
        self.sources.push(placed.path);
        Ok(())
    }

    /// Has the compiler write to a file with this name, and gives its path.
    pub fn name_output(&mut self, name: &str) -> PathBuf {
        let file = self.folder().join(name);
        self.placeholders.set("binary", &file);
        file
    }

    /// Calls a compiler, with `flags` before the arguments that the language gives it.
    pub fn compile(&mut self, flags: &[impl AsRef<OsStr>]) -> Result<(), BuildError> {
        self.placeholders.set_list("sources", &self.sources);
        let mut arguments: Vec<_> = flags.iter().map(OsString::from).collect();
        arguments.extend(self.placeholders.fill_all(self.language.build));
        let printed = self.call_compiler(arguments)?;
        if printed.is_empty() {
            self.placeholders.set("printed", &self.tool.path);
        } else {
            self.placeholders.set_list("printed", printed.lines());
        }
        Ok(())
    }

    /// Links objects and archives. It gives the linker's list of the files that it took.
    pub fn link(&self, files: &[PathBuf]) -> Result<String, BuildError> {
        // GNU's linker names the members of an archive only if it is asked twice.
        let mut arguments = self.placeholders.fill_all(&["-Wl,-t,-t", "-o", "{binary}"]);
        arguments.extend(files.iter().map(OsString::from));
        arguments.push("-lm".into());
        self.call_compiler(arguments)
    }

    fn call_compiler(&self, mut arguments: Vec<OsString>) -> Result<String, BuildError> {
        if cfg!(windows) {
            arguments.extend(self.placeholders.fill_all(self.language.build_on_windows));
        }
        let printed = self.call(&self.tool, &arguments)?;
        // The linker may not change the mode of a file in the sandbox.
        for binary in self.placeholders.fill_all(&["{binary}"]) {
            lookup::make_executable(binary.as_ref()).map_err(|error| Fault::new(&binary, error))?;
        }
        Ok(printed)
    }

    /// Runs any tool under the limits of a build, and gives what it printed.
    pub fn call(&self, tool: &Tool, arguments: &[impl AsRef<OsStr>]) -> Result<String, BuildError> {
        // A compiler that is killed leaves its temporary files behind.
        let temporary = self.folder().join("temporary");
        let execution = Turns::default().take(|| self.run_tool(tool, arguments, &temporary))?;

        let printed = execution.stdout.read().and_then(|text| start_of(text, MAX_PRINTED_BYTES));
        let printed = text::from_output(&printed.map_err(|error| Fault::new(&tool.path, error))?);
        match execution.termination() {
            Termination::Success => Ok(printed),
            Termination::Over(Limit::Time) => {
                Err(BuildError::Hopeless(Complaint::OverTime(TIME_LIMIT)))
            }
            Termination::Over(_) => Err(BuildError::Hopeless(Complaint::OverMemoryOrOutput)),
            Termination::Failure(_) if tells_of_a_large_file(&execution.stderr.end) => {
                Err(BuildError::Hopeless(Complaint::OverFileSize(execution.limits.file())))
            }
            Termination::Failure(status) => {
                let mut message = text::from_output(&execution.stderr.start);
                if message.trim().is_empty() {
                    message = printed;
                }
                if message.trim().is_empty() {
                    return Err(BuildError::Refused(Complaint::Silent(status)));
                }
                let message = without_temporary_names(message.trim_end(), &temporary);
                Err(BuildError::Refused(Complaint::Said(self.with_own_names(&message))))
            }
        }
    }

    fn run_tool(
        &self,
        tool: &Tool,
        arguments: &[impl AsRef<OsStr>],
        temporary: &Path,
    ) -> Result<Execution, Fault> {
        fs::create_dir_all(temporary).map_err(|error| Fault::new(temporary, error))?;
        let mut command = Command::new(&tool.path);
        command.args(&tool.arguments).args(arguments).stdin(Stdio::null());
        if let Confinement::Sandbox(sandbox) = &tool.confinement {
            let mut sandbox = self.with_own_files(sandbox);
            sandbox.let_write(self.folder());
            sandbox.confine(&mut command, temporary, None)?;
        }
        self.set_environment(&mut command);
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, temporary);
        }
        let memory = Size::of_megabytes(MEMORY_LIMIT_IN_MB);
        let limits = Limits { time: TIME_LIMIT, memory, role: Role::Compiler, ..Limits::default() };
        let execution = process::execute(&tool.path, command, &limits)?;
        if matches!(execution.termination(), Termination::Failure(_)) {
            process::require_disk_space(&text::from_output(&execution.stderr.end))?;
        }
        Ok(execution)
    }

    /// Makes the command that runs the program in an empty folder, within a memory limit.
    pub fn command(
        &self,
        memory: Size,
        empty_folder: &Path,
        stdin: Option<&File>,
    ) -> Result<Command, Fault> {
        let mut placeholders = self.placeholders.clone();
        placeholders.set_sizes(memory);
        if matches!(self.tool.confinement, Confinement::Sandbox(_)) {
            placeholders.set("only_folder", empty_folder);
        }
        let words = placeholders.fill_all(self.language.run);
        // `java` must be as new as `javac`, so the one beside it is the best.
        let beside_tool = self.tool.beside(words[0].as_ref());
        let mut command = Command::new(beside_tool.unwrap_or(words[0].clone().into()));
        command.args(&words[1..]).current_dir(empty_folder);
        if let Confinement::Sandbox(sandbox) = &self.tool.confinement {
            self.with_own_files(sandbox).confine(&mut command, empty_folder, stdin)?;
            process::move_home(&mut command, empty_folder);
        }
        self.set_environment(&mut command);
        Ok(command)
    }

    fn with_own_files(&self, sandbox: &Sandbox) -> Sandbox {
        let mut sandbox = sandbox.clone();
        sandbox.let_read(self.folder());
        for path in &self.own_files {
            sandbox.let_read(path);
        }
        sandbox
    }

    fn set_environment(&self, command: &mut Command) {
        process::fix_environment(command);
        command.envs(self.language.environment.iter().copied());
    }

    /// Calls each file by the student's own name for it. A temporary path means nothing to them.
    pub fn with_own_names(&self, message: &str) -> String {
        let mut message = message.to_string();
        for (path, name) in &self.own_names {
            message = message.replace(&*path.to_string_lossy(), &name.to_string_lossy());
        }
        text::from_output(&process::without_scratch_names(message.as_bytes()))
    }
}

/// Says whether a compiler was stopped at the limit on files. A line with quotes does not count,
/// since it may be the student's own code with the same words in a string.
fn tells_of_a_large_file(stderr: &[u8]) -> bool {
    let stderr = text::from_output(stderr);
    let mut own_lines = stderr.lines().filter(|line| !line.contains('"'));
    own_lines.any(|line| FILE_TOO_LARGE.iter().any(|words| line.contains(words)))
}

/// A compiler's temporary files have other names each time, and a message must stay the same.
fn without_temporary_names(message: &str, folder: &Path) -> String {
    let folder = folder.join("").to_string_lossy().into_owned();
    let is_in_name = |character: char| character.is_alphanumeric() || "._-".contains(character);
    let mut pieces = message.split(&folder);
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        text += "(temporary file)";
        text += piece.trim_start_matches(is_in_name);
    }
    text
}
