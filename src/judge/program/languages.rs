//! The languages that a source file may be in, as a table.
//!
//! A new language needs a row here, and its name in the help, the manual and `Cause::NotASource`.
//! `marks.rs` lists the marks, such as `{source}`, that the words of a command may hold.

use super::java;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The variable that names another compiler.
    pub variable: Option<&'static str>,
    /// The first of these that is installed and works is used.
    pub tools: &'static [&'static str],
    /// The first of these flags that the tool knows is used.
    pub standards: &'static [&'static str],
    /// The tool's arguments. Where nothing is compiled, they check the syntax.
    pub build: &'static [&'static str],
    /// On Windows the size of the stack is fixed when the program is linked.
    pub build_on_windows: &'static [&'static str],
    pub run: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    /// This renames or rewrites the file, where a language needs that.
    pub stage: Option<fn(&[u8]) -> java::Staged>,
    /// What its stderr says when the heap that fits the memory limit is full.
    pub out_of_memory: Option<&'static str>,
    /// A right program. A tool that fails on it is broken, which is no student's fault.
    pub sample: &'static str,
    /// How a person runs it from a shell.
    pub by_hand: &'static str,
    pub install: &'static str,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    variable: Some("CC"),
    tools: &["cc", "gcc", "clang"],
    standards: &[],
    build: &["-O2", "-w", "-idirafter", "{beside}", "-o", "{binary}", "-x", "c", "{source}", "-lm"],
    build_on_windows: &["-static", "-Wl,--stack,{stack_bytes}"],
    run: &["{binary}"],
    environment: &[],
    stage: None,
    out_of_memory: None,
    sample: "#include <stdio.h>\nint main(void) { return 0; }",
    by_hand: "cc -O2 -o generator {source} -lm && ./generator",
    install: "gcc or clang",
};

const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

static LANGUAGES: [Language; 6] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        variable: Some("CXX"),
        tools: &["c++", "g++", "clang++"],
        standards: &["-std=gnu++20", "-std=gnu++17", "-std=gnu++11"],
        build: &["-O2", "-w", "-idirafter", "{beside}", "-o", "{binary}", "-x", "c++", "{source}"],
        sample: "#include <cstdio>\nint main() {}",
        by_hand: "c++ -O2 -std=gnu++20 -o generator {source} && ./generator",
        install: "g++ or clang++",
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        variable: None,
        tools: &["javac"],
        standards: &[],
        build: &[
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-cp",
            "{build}",
            "-sourcepath",
            "{beside}",
            "-d",
            "{build}",
            "{source}",
        ],
        build_on_windows: &[],
        run: &[
            "java",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xmx{heap}m",
            "-Xmn{young}m",
            "-Xss{stack}m",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-cp",
            "{build}",
            "{class}",
        ],
        // Java takes the encoding of file names from the locale.
        environment: &[("LC_ALL", "C.UTF-8")],
        stage: Some(java::stage),
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        sample: "class Main {}",
        by_hand: "java {source}",
        install: "a JDK",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        variable: None,
        // On Windows, `python3` is most often only a link to the store.
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
        standards: &[],
        build: &["-I", "-c", PYTHON_CHECK, "{source}"],
        build_on_windows: &[],
        // The interpreter itself, because a launcher such as pyenv's would count as time.
        run: &["{printed}", "{source}"],
        environment: &[
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8:surrogateescape"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ],
        stage: None,
        out_of_memory: None,
        sample: "",
        by_hand: if cfg!(windows) { "python {source}" } else { "python3 {source}" },
        install: "Python 3",
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        variable: None,
        tools: &["node"],
        standards: &[],
        build: &["--check", "{source}"],
        build_on_windows: &[],
        run: &[
            "node",
            "--max-old-space-size={heap}",
            "--max-semi-space-size={semi}",
            "--stack-size={stack_kb}",
            "{source}",
        ],
        environment: &[],
        stage: None,
        out_of_memory: Some("JavaScript heap out of memory"),
        sample: "",
        by_hand: "node {source}",
        install: "Node.js",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        variable: None,
        tools: &["rustc"],
        standards: &[],
        build: &[
            "-O",
            "--edition=2021",
            "-Awarnings",
            "--crate-name=main",
            "-o",
            "{binary}",
            "{source}",
        ],
        build_on_windows: if cfg!(target_env = "msvc") {
            &["-Clink-arg=/STACK:{stack_bytes}"]
        } else {
            &["-Clink-arg=-Wl,--stack,{stack_bytes}"]
        },
        sample: "fn main() {}",
        by_hand: "rustc -O --edition=2021 -o generator {source} && ./generator",
        install: "Rust",
        ..C
    },
];

impl Language {
    /// Finds the language of a file by its extension, in any letter case.
    pub fn of(file: &Path) -> Option<&'static Language> {
        Language::with_extension(file.extension()?.to_str()?)
    }

    /// Finds a language by its name or by one of its extensions, in any letter case.
    pub fn named(name: &str) -> Option<&'static Language> {
        let by_name = LANGUAGES.iter().find(|language| name.eq_ignore_ascii_case(language.name));
        by_name.or_else(|| Language::with_extension(name))
    }

    fn with_extension(extension: &str) -> Option<&'static Language> {
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        LANGUAGES.iter().find(|language| language.extensions.iter().any(is_it))
    }
}
