//! The compilers and interpreters that are installed.

use super::languages::{Dialect, Language, ONE_DIALECT};
use super::lookup;
use crate::fault::Fault;
use crate::process::Confinement;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A way to start a compiler.
#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// This holds for the programs that it builds too.
    pub confinement: Confinement,
}

/// Lists the compilers of a language that are installed, best first.
pub fn installed(language: &Language, confinement: &Confinement) -> Vec<Tool> {
    let mut tools = Vec::new();
    for CommandWords { name, arguments } in wanted_tools(language) {
        if let Some(path) = lookup::installed(&name) {
            tools.push(Tool { path, arguments, confinement: confinement.clone() });
        }
    }
    tools
}

/// A compiler as the table of languages, or a variable, names it.
struct CommandWords {
    name: PathBuf,
    arguments: Vec<OsString>,
}

impl Tool {
    /// Finds another program of the same installation.
    pub fn beside(&self, name: &Path) -> Option<PathBuf> {
        lookup::in_folder(&self.path.with_file_name(""), name)
    }

    /// Lists the dialects to try. A teacher who names a standard in `CC` or `CXX` gets only that.
    pub fn dialects(&self, language: &Language) -> &'static [Dialect] {
        let names_standard = |word: &OsString| word.as_encoded_bytes().starts_with(b"-std=");
        if self.arguments.iter().any(names_standard) { ONE_DIALECT } else { language.dialects }
    }
}

fn wanted_tools(language: &Language) -> Vec<CommandWords> {
    if let Some(chosen) = language.variable.and_then(chosen_tool) {
        return vec![chosen];
    }
    let alone = |name: &&str| CommandWords { name: name.into(), arguments: Vec::new() };
    language.tools.iter().map(alone).collect()
}

/// Reads a variable such as `CC`. As for `make`, it may be several words: `CC="ccache gcc"`.
fn chosen_tool(variable: &str) -> Option<CommandWords> {
    let value = env::var_os(variable)?;
    match value.to_str() {
        Some(text) if !Path::new(text).is_file() => {
            let mut words = text.split_whitespace();
            let name = words.next()?.into();
            Some(CommandWords { name, arguments: words.map(OsString::from).collect() })
        }
        _ => Some(CommandWords { name: value.into(), arguments: Vec::new() }),
    }
}

/// Finds a tool that comes with a C compiler, such as `ar`: beside it, or else among the commands.
pub fn companion(compiler: &Tool, name: &str) -> Result<Tool, Fault> {
    match compiler.beside(name.as_ref()).or_else(|| lookup::installed(name.as_ref())) {
        Some(path) => Ok(Tool { path, arguments: Vec::new(), ..compiler.clone() }),
        None => Err(Fault::new(name, "not found, and helper files need it: install binutils")),
    }
}

/// Says what to install or mend. `breakage` is what the best candidate said, if there was one.
pub fn missing(language: &Language, breakage: Option<String>) -> Fault {
    let state = match breakage {
        Some(said) => format!("does not work ({said})"),
        None => "not found".to_string(),
    };
    let reason = format!("{state}, and {} needs it: install {}", language.name, language.install);
    if let Some(variable) = language.variable {
        if let Some(chosen) = chosen_tool(variable) {
            return Fault::new(chosen.name, format!("{reason}, or correct {variable}"));
        }
    }
    Fault::new(language.tools[0], reason)
}

/// Says that a tool does not work in the sandbox, and what it `said` there.
pub fn unfit_for_sandbox(language: &Language, tool: &Path, said: &str) -> Fault {
    let reason = format!(
        "a right program in {} does not build and run in the sandbox ({said}); a launcher, such as \
         that of snap, cannot work there, so install {} with apt or the like and put it first in \
         PATH, or add --no-sandbox for code that you trust",
        language.name, language.install
    );
    Fault::new(tool, reason)
}
