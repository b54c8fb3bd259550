//! From a source file to a command, in a temporary folder.

use super::languages::Language;
use super::sizes::sizes;
use super::{Program, lookup, tools};
use crate::fault::Fault;
use crate::printable::{ending, printable};
use crate::process::{self, Ending, Execution, Limits, Scratch, Size};
use crate::text::start_of;
use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Why there is no program to run.
pub enum Unready {
    DoesNotCompile(Arc<CompileError>),
    Fault(Fault),
}

pub struct CompileError {
    pub source: PathBuf,
    /// The start of what the compiler said. It is never empty.
    pub message: Vec<u8>,
}

impl From<Fault> for Unready {
    fn from(fault: Fault) -> Unready {
        Unready::Fault(fault)
    }
}

impl CompileError {
    pub fn gist(&self) -> String {
        gist(&self.message)
    }
}

/// The line that says most: the first error, and not a heading or the code that it quotes.
fn gist(message: &[u8]) -> String {
    let lines = || message.split(|&byte| byte == b'\n').map(|line| printable(line.trim_ascii()));
    let is_error =
        |line: &String| ["error:", "error[", "Error:"].iter().any(|it| line.contains(it));
    lines().find(is_error).or(lines().next()).unwrap_or_default()
}

/// What a source file may use of the folder that it is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbours {
    Visible,
    /// It is built from a copy, under a name that no library has.
    Hidden,
}

/// A refusal is a compile error only if the same tool can build the language's sample.
pub fn build(
    source: &Path,
    language: &'static Language,
    neighbours: Neighbours,
    limits: &Limits,
) -> Result<Program, Unready> {
    let cannot = |error| Fault::new(source, error);
    let (text, path) = (fs::read(source).map_err(cannot)?, path::absolute(source).map_err(cannot)?);
    let original = Some(&*path).filter(|_| neighbours == Neighbours::Visible);
    let build = Build::new(&text, original, language, limits)?;
    let sample = || Build::new(language.sample.as_bytes(), None, language, limits);
    let mut broken = None;
    for tool in tools::candidates(language) {
        let message = match build.run(&tool)? {
            Ok(printed) => return Ok(build.into_program(source, &tool, printed)),
            Err(Failure::TooLarge(reason)) => reason,
            Err(Failure::Refused(message)) => match sample()?.run(&tool)? {
                Ok(_) => message,
                Err(Failure::TooLarge(reason) | Failure::Refused(reason)) => {
                    broken.get_or_insert(gist(&reason));
                    continue;
                }
            },
        };
        return Err(Unready::DoesNotCompile(
            CompileError { source: source.into(), message }.into(),
        ));
    }
    Err(tools::missing(language, broken).into())
}

enum Failure {
    Refused(Vec<u8>),
    TooLarge(Vec<u8>),
}

struct Build {
    language: &'static Language,
    folder: Scratch,
    /// What each mark in `languages` stands for.
    marks: Vec<(&'static str, OsString)>,
}

impl Build {
    /// With an `original`, the build may use the files beside it.
    fn new(
        text: &[u8],
        original: Option<&Path>,
        language: &'static Language,
        limits: &Limits,
    ) -> Result<Build, Fault> {
        let folder = Scratch::new()?;
        let staged = language.stage.map(|stage| stage(text));
        let source = match original.filter(|_| staged.is_none()) {
            Some(original) => original.to_owned(),
            None => {
                let (name, text) =
                    staged.as_ref().map_or(("main", text), |it| (&it.name, it.text.as_bytes()));
                let copy = folder.path().join(format!("{name}.{}", language.extensions[0]));
                fs::write(&copy, text).map_err(|error| Fault::new(&copy, error))?;
                copy
            }
        };
        let paths = [
            ("beside", original.and_then(Path::parent).unwrap_or(folder.path()).to_owned()),
            ("source", source),
            ("build", folder.path().to_owned()),
            ("binary", folder.path().join(format!("program{}", env::consts::EXE_SUFFIX))),
        ];
        let mut marks: Vec<_> = paths.into_iter().map(|(mark, path)| (mark, path.into())).collect();
        marks.extend(staged.map(|staged| ("class", staged.class.into())));
        marks.extend(sizes(limits.memory).map(|(mark, size)| (mark, size.to_string().into())));
        Ok(Build { language, folder, marks })
    }

    fn fill(&self, word: &str) -> OsString {
        let Some((before, (mark, after))) =
            word.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
        else {
            return word.into();
        };
        let value =
            self.marks.iter().filter(|(name, _)| *name == mark).map(|(_, value)| value.as_os_str());
        [before.as_ref()].into_iter().chain(value).chain([after.as_ref()]).collect()
    }

    /// Returns what the tool printed on stdout.
    fn run(&self, tool: &[OsString]) -> Result<Result<Vec<u8>, Failure>, Fault> {
        let Language { build, build_on_windows, environment, .. } = self.language;
        let arguments = build.iter().chain(build_on_windows.iter().filter(|_| cfg!(windows)));
        let mut command = Command::new(&tool[0]);
        command.args(&tool[1..]).args(arguments.map(|word| self.fill(word)));
        // A compiler that is killed leaves its own temporary files behind.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
        command.envs(environment.iter().copied()).stdin(Stdio::null());
        let limits =
            Limits { time: TIME_LIMIT, memory: Size::of_megabytes(4096.0), ..Limits::default() };
        let cannot = |error: io::Error| Fault::new(&tool[0], error);
        let run = process::execute(tool[0].as_ref(), command, &limits)?;
        let how_it_ended = run.ending();
        let Execution { stdout, stderr, .. } = run;
        let printed = stdout.read().and_then(|it| start_of(it, 4096)).map_err(cannot)?;
        Ok(match how_it_ended {
            Ending::Over(process::Limit::Time) => Err(Failure::TooLarge(
                format!("the build took over {} s", TIME_LIMIT.as_secs()).into(),
            )),
            Ending::Over(_) => {
                Err(Failure::TooLarge("the build used too much memory or output".into()))
            }
            Ending::Success => Ok(printed),
            Ending::Failure(status) => {
                let said = [
                    stderr.start,
                    printed,
                    format!("the compiler failed: {}", ending(status)).into(),
                ];
                let said = said.iter().map(|it| it.trim_ascii_end()).find(|it| !it.is_empty());
                Err(Failure::Refused(self.without_folders(said.unwrap_or_default())))
            }
        })
    }

    /// Long paths would hide the message, and a temporary one means nothing to its reader.
    fn without_folders(&self, message: &[u8]) -> Vec<u8> {
        let folders = ["{build}", "{beside}"].map(|mark| PathBuf::from(self.fill(mark)).join(""));
        let cut = |text: String, folder: &PathBuf| text.replace(&*folder.to_string_lossy(), "");
        folders
            .iter()
            .filter(|it| it.parent().is_some())
            .fold(String::from_utf8_lossy(message).into(), cut)
            .into()
    }

    fn into_program(mut self, name: &Path, tool: &[OsString], printed: Vec<u8>) -> Program {
        let printed = String::from_utf8(printed).ok().filter(|it| !it.is_empty());
        self.marks.push(("printed", printed.map_or(tool[0].clone(), OsString::from)));
        let runner = PathBuf::from(self.fill(self.language.run[0]));
        // `java` must be as new as `javac`, so the one beside it is the best.
        let beside_tool =
            Path::new(&tool[0]).parent().and_then(|it| lookup::in_folder(it, &runner));
        Program {
            name: name.into(),
            path: beside_tool.unwrap_or(runner),
            arguments: self.language.run[1..].iter().map(|word| self.fill(word)).collect(),
            built: Some((self.language, self.folder)),
        }
    }
}
