//! The compilers and interpreters that are installed.

use super::languages::Language;
use super::lookup;
use crate::fault::Fault;
use std::env;
use std::ffi::OsString;
use std::path::Path;

/// Each way to start the compiler that is worth a try, best first.
pub fn candidates(language: &Language) -> Vec<Vec<OsString>> {
    let usual = || language.tools.iter().map(|tool| vec![tool.into()]).collect();
    let named: Vec<Vec<OsString>> =
        language.variable.and_then(chosen_tool).map_or_else(usual, |it| vec![it]);
    let mut tools = Vec::new();
    for mut words in named {
        let Some(path) = lookup::installed(words[0].as_ref()) else { continue };
        words[0] = path.into();
        let has_standard = words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std="));
        if has_standard || language.standards.is_empty() {
            tools.push(words);
        } else {
            tools.extend(language.standards.iter().map(|it| [&words[..], &[it.into()]].concat()));
        }
    }
    tools
}

/// As for `make`, it may be several words: `CC="ccache gcc"`.
fn chosen_tool(variable: &str) -> Option<Vec<OsString>> {
    let value = env::var_os(variable)?;
    let words = match value.to_str().filter(|_| !Path::new(&value).is_file()) {
        Some(text) => text.split_whitespace().map(OsString::from).collect(),
        None => vec![value],
    };
    Some(words).filter(|words| !words.is_empty())
}

/// What to install or mend. `broken` is what the best candidate said, if there was one.
pub fn missing(language: &Language, broken: Option<String>) -> Fault {
    let Language { name, install, .. } = language;
    let chosen = language.variable.and_then(|it| Some((it, chosen_tool(it)?)));
    let mend =
        chosen.as_ref().map_or(String::new(), |(variable, _)| format!(", or correct {variable}"));
    let tool = chosen.map_or(language.tools[0].into(), |(_, words)| words[0].clone());
    let state = broken.map_or("not found".into(), |said| format!("does not work ({said})"));
    Fault::new(tool, format!("{state}, and {name} needs it: install {install}{mend}"))
}
