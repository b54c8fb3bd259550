//! The tools with which sources are built: as they are installed, or each in a sandbox.
//!
//! No right program may lose its mark to the sandbox. So a tool is used there only after it has
//! built and run its language's sample there.

use super::build::Build;
use super::compile_error::gist;
use super::header::SharedHeader;
use super::installation::Installation;
use super::languages::Language;
use super::tools::{self, Tool};
use super::{Program, Runnable};
use crate::fault::Fault;
use crate::process::{self, Confinement, Limits, Sandbox, Termination, describe_exit};
use crate::text;
use std::collections::HashMap;
use std::env;
use std::sync::OnceLock;
use std::time::Duration;

const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(60);

pub struct Toolbox {
    /// This many programs are built or run at a time.
    pub threads: usize,
    pub(super) header: SharedHeader,
    confinement: Confinement,
    /// The tool of each language in the sandbox, by the language's name. It is found on first use.
    confined: HashMap<&'static str, OnceLock<Result<Tool, Fault>>>,
}

impl Toolbox {
    pub fn new(confinement: Confinement, threads: usize) -> Toolbox {
        let confined = Language::all().iter().map(|language| (language.name, OnceLock::new()));
        Toolbox {
            threads,
            header: SharedHeader::default(),
            confinement,
            confined: confined.collect(),
        }
    }

    pub fn has_sandbox(&self) -> bool {
        matches!(self.confinement, Confinement::Sandbox(_))
    }

    /// Lists the tools of a language, best first.
    pub(super) fn tools(&self, language: &'static Language) -> Result<Vec<Tool>, Fault> {
        let installed = || tools::installed(language, &self.confinement);
        let Confinement::Sandbox(sandbox) = &self.confinement else { return Ok(installed()) };
        let tool = self.confined[language.name]
            .get_or_init(|| first_that_works(language, installed(), sandbox));
        Ok(vec![tool.clone()?])
    }
}

fn first_that_works(
    language: &'static Language,
    installed: Vec<Tool>,
    sandbox: &Sandbox,
) -> Result<Tool, Fault> {
    let mut first_breakage = None;
    for found in installed {
        let Installation { program, arguments, paths } = Installation::of(&found, language.layout);
        let mut sandbox = sandbox.clone();
        sandbox.let_read_installation(&paths)?;
        let tool = Tool { path: program, arguments, confinement: Confinement::Sandbox(sandbox) };
        let said = match failure_of_sample(language, &tool) {
            Ok(None) => return Ok(tool),
            Ok(Some(message)) => gist(&message),
            // No other tool would do better in this temporary folder.
            Err(fault) if fault.path == env::temp_dir() => return Err(fault),
            Err(fault) => fault.cause.to_string(),
        };
        process::require_disk_space(&said)?;
        first_breakage.get_or_insert(tools::unfit_for_sandbox(language, &found.path, &said));
    }
    Err(first_breakage.unwrap_or_else(|| tools::missing(language, None)))
}

/// Builds the sample in the first dialect that the tool knows, and runs it.
fn failure_of_sample(language: &'static Language, tool: &Tool) -> Result<Option<String>, Fault> {
    let mut first_refusal = None;
    for dialect in tool.dialects(language) {
        match Build::of_sample(language, tool, dialect) {
            Ok(build) => return failure_of_run(build),
            Err(error) => first_refusal.get_or_insert(error.complaint()?.for_fault()),
        };
    }
    Ok(first_refusal)
}

fn failure_of_run(build: Build) -> Result<Option<String>, Fault> {
    let program = Program::new("sample".into(), Runnable::Built(build.into()), Vec::new());
    let limits = Limits { time: TIME_FOR_A_SAMPLE, ..Limits::default() };
    let run = program.run(&[], None, &limits)?;
    if run.termination() == Termination::Success {
        return Ok(None);
    }
    let stderr = text::from_output(&run.stderr.start);
    Ok(Some(format!("{}\n{}", stderr.trim(), describe_exit(run.status)).trim().into()))
}
