//! The files that an IDE, a compiler or a course site made. They are nobody's work, so no note names them.

use crate::program::{is_header, is_source_name};
use crate::text::start_of_file;
use std::path::Path;

/// Even a source in one of these folders was written by a tool.
const TOOL_FOLDERS: &str = "cmakefiles nbproject gradle";
/// A student may keep a source in one of these, but hardly anything else.
const OUTPUT_FOLDERS: &str = "bin build debug dist obj out output release target x64 x86";
const FOLDER_EXTENSIONS: &str = "dsym xcodeproj xcworkspace tlog";

const NAMES: &str = "makefile cmakelists.txt cmakecache.txt gradlew gradlew.bat mvnw mvnw.cmd \
                     requirements.txt module-info.java package-info.java";

const EXTENSIONS: &str = "a bak bin bluej cbp cfg class cmake code-workspace cscope_file_list \
    ctxt d depend dev dll exe filters form gch gradle idb ilk iml ini jar json kts layout lib lock \
    log make mf mk ninja nix o obj out pch pdb pro properties pyc pyproj sln so swp tmp toml user \
    vcxproj win workspace xml yaml yml";

/// A program with no extension starts with one of these, on Linux and on macOS.
const PROGRAM_SIGNATURES: [&[u8]; 2] = [b"\x7fELF", b"\xcf\xfa\xed\xfe"];

/// Moodle writes this page for everybody who typed no online text.
const EMPTY_PAGE: &[u8] =
    b"<!DOCTYPE html><html><head><meta charset=\"UTF-8\"></head><body></body></html>";

/// Looks at the student's `name` for a file, and at the start of the file at `path`.
pub fn is_by_product(name: &Path, path: &Path) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    let name = Path::new(&name);
    let is_code = is_source_name(name) || is_header(name);
    for folder in name.ancestors().skip(1) {
        let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
        if has(TOOL_FOLDERS, &folder_name) || has_extension(FOLDER_EXTENSIONS, folder) {
            return true;
        }
        let is_output =
            has(OUTPUT_FOLDERS, &folder_name) || folder_name.starts_with("cmake-build-");
        if is_output && !is_code {
            return true;
        }
    }
    let file_name = name.file_name().unwrap_or_default().to_string_lossy();
    if has(NAMES, &file_name) || has_extension(EXTENSIONS, name) || file_name.ends_with('~') {
        return true;
    }
    match name.extension() {
        None => PROGRAM_SIGNATURES.iter().any(|signature| starts_with(signature, path)),
        Some(extension) => extension == "html" && starts_with(EMPTY_PAGE, path),
    }
}

fn has(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

fn has_extension(list: &str, name: &Path) -> bool {
    has(list, &name.extension().unwrap_or_default().to_string_lossy())
}

/// Opening a link or a pipe could lead anywhere, or wait for ever.
fn starts_with(bytes: &[u8], path: &Path) -> bool {
    if !path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
        return false;
    }
    start_of_file(path, bytes.len() as u64).is_ok_and(|start| start == bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_tool_made_is_told_from_work() {
        let is_made = |name: &str| is_by_product(name.as_ref(), "no such file".as_ref());
        for name in ["Soma.class", "a/bin/Debug/a", "CMakeFiles/3/Id.c", "a.dSYM/Info.plist"] {
            assert!(is_made(name), "{name}");
        }
        for name in ["trabalho.docx", "soma.hs", "soma.c.txt", "soma", "bin/Debug/soma.c"] {
            assert!(!is_made(name), "{name}");
        }
    }
}
