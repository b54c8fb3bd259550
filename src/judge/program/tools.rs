//! The compilers and interpreters that are installed.

use super::languages::Language;
use super::lookup;
use crate::fault::Fault;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A way to start a compiler.
#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
}

/// Lists each way to start the compiler that is worth a try, best first.
pub fn candidates(language: &Language) -> Vec<Tool> {
    let mut installed = Vec::new();
    for tool in wanted_tools(language) {
        let Some(path) = lookup::installed(&tool.path) else { continue };
        let tool = Tool { path, ..tool };
        if tool.names_a_standard() || language.standards.is_empty() {
            installed.push(tool);
            continue;
        }
        for standard in language.standards {
            let mut with_standard = tool.clone();
            with_standard.arguments.push(standard.into());
            installed.push(with_standard);
        }
    }
    installed
}

impl Tool {
    fn names_a_standard(&self) -> bool {
        self.arguments.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std="))
    }
}

fn wanted_tools(language: &Language) -> Vec<Tool> {
    if let Some(chosen) = language.variable.and_then(chosen_tool) {
        return vec![chosen];
    }
    language.tools.iter().map(|name| Tool { path: name.into(), arguments: Vec::new() }).collect()
}

/// Reads a variable such as `CC`. As for `make`, it may be several words: `CC="ccache gcc"`.
fn chosen_tool(variable: &str) -> Option<Tool> {
    let value = env::var_os(variable)?;
    match value.to_str() {
        Some(text) if !Path::new(text).is_file() => {
            let mut words = text.split_whitespace();
            let path = words.next()?.into();
            Some(Tool { path, arguments: words.map(OsString::from).collect() })
        }
        _ => Some(Tool { path: value.into(), arguments: Vec::new() }),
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
            return Fault::new(chosen.path, format!("{reason}, or correct {variable}"));
        }
    }
    Fault::new(language.tools[0], reason)
}
