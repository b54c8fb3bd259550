//! The compiled files of one student, which all their programs share.

use super::build::{Build, BuildError};
use super::languages::Dialect;
use super::source::Source;
use super::tools::{self, Tool};
use crate::process::Size;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

#[derive(Default)]
pub struct Objects(Mutex<HashMap<Compilation, Arc<OnceLock<Compiled>>>>);

/// All that makes one object differ from another.
#[derive(PartialEq, Eq, Hash)]
struct Compilation {
    file: usize,
    language: &'static str,
    tool: PathBuf,
    dialect: Dialect,
}

pub type Compiled = Result<Arc<Object>, BuildError>;

pub struct Object {
    /// The index of its source in the project.
    pub file: usize,
    /// The linker calls it by this name when it takes it from an archive.
    pub name: String,
    pub path: PathBuf,
    pub has_main: bool,
    _build: Build,
}

impl PartialEq for Object {
    fn eq(&self, other: &Object) -> bool {
        self.path == other.path
    }
}

impl Objects {
    /// Gives a compiled file. If another program of the student is compiling it, this one waits.
    pub fn get(
        &self,
        file: usize,
        source: &Source,
        tool: &Tool,
        dialect: Dialect,
        memory: Size,
    ) -> Compiled {
        let language = source.language.name;
        let compilation = Compilation { file, language, tool: tool.path.clone(), dialect };
        let mut objects = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let object = Arc::clone(objects.entry(compilation).or_default());
        drop(objects);
        object.get_or_init(|| compile(file, source, tool, dialect, memory)).clone()
    }
}

fn compile(file: usize, source: &Source, tool: &Tool, dialect: Dialect, memory: Size) -> Compiled {
    let mut build = Build::new(source, tool, memory)?;
    let name = format!("source-{file}-{}.o", source.language.extensions[0]);
    let path = build.name_output(&name);
    build.compile(&[dialect, &["-c"]].concat())?;
    let arguments = [OsString::from("-P"), "-g".into(), path.clone().into()];
    let symbols = build.call(&tools::companion(tool, "nm")?, &arguments)?;
    let has_main = symbols.lines().any(defines_main);
    Ok(Arc::new(Object { file, name, path, has_main, _build: build }))
}

/// Reads a line of `nm -P`. On macOS and 32-bit Windows, a symbol starts with `_`.
fn defines_main(line: &str) -> bool {
    line.starts_with("main T") || line.starts_with("_main T")
}
