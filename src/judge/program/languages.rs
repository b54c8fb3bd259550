//! The languages that a source file may be in, as a table.
//!
//! A new language needs a row here. The help and the messages follow, and a test names the two pages
//! of the manual that must list it.
//! The words of a command may hold a placeholder, such as `{source}`. `placeholders.rs` lists them.

use super::java;
use super::outline::{self, Outline};
use crate::printable::one_of;
use std::path::Path;

/// The flags that choose one dialect of a language.
pub type Dialect = &'static [&'static str];

pub const ONE_DIALECT: &[Dialect] = &[&[]];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The variable that names another compiler.
    pub variable: Option<&'static str>,
    /// The first of these that is installed and works is used.
    pub tools: &'static [&'static str],
    pub layout: Layout,
    /// These are tried in turn, until one builds the source.
    pub dialects: &'static [Dialect],
    /// The tool's arguments. Where nothing is compiled, they check the syntax.
    pub build: &'static [&'static str],
    /// On Windows the size of the stack is fixed when the program is linked.
    pub build_on_windows: &'static [&'static str],
    pub run: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    /// This reads whether a source starts a program, and which files it names.
    pub outline: fn(&str) -> Outline,
    pub helpers: Helpers,
    /// The name and the text of each file that the commands need.
    pub support: &'static [(&'static str, &'static str)],
    /// What its stderr says when the heap that fits the memory limit is full.
    pub out_of_memory: Option<&'static str>,
    /// A right program. A tool that fails on it is broken, which is no student's fault.
    pub sample: &'static str,
    /// How a person runs it from a shell.
    pub by_hand: &'static str,
    /// How a beginner prints a prompt in it.
    pub prompt: &'static str,
    pub install: &'static str,
}

/// How a tool is installed, which says how to ask it for its parts. See `installation.rs`.
#[derive(Clone, Copy)]
pub enum Layout {
    /// It is GCC or clang, and `-x` takes this name for the language.
    Compiler(&'static str),
    Jdk,
    Python,
    Node,
    Rust,
}

/// How a program gets the other sources that it needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Helpers {
    /// The tool finds them by itself, from the place of the source.
    Imported,
    /// The linker picks them from the sources in the languages with these names. See `link.rs`.
    Linked(&'static [&'static str]),
    /// The compiler wants each file to be named for its class. See `classes.rs`.
    Classes,
}

const TMPFILE: (&str, &str) = ("tmpfile.h", include_str!("support/tmpfile.h"));

// GCC 14 and clang 16 made errors of several old warnings. For C, `-fpermissive` turns them all
// back in GCC, and `-Wno-everything` does so in clang. Each ignores the other's flag, but GCC adds
// a remark on it to its messages, so the first dialect names the warnings one by one.
const C: Language = Language {
    name: "C",
    extensions: &["c"],
    variable: Some("CC"),
    tools: &["cc", "gcc", "clang"],
    layout: Layout::Compiler("c"),
    dialects: &[
        &[
            "-std=gnu2x",
            "-Wno-implicit-function-declaration",
            "-Wno-implicit-int",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
        ],
        &["-std=gnu11", "-fpermissive", "-Wno-everything", "-fcommon"],
        &["-std=gnu89", "-fpermissive", "-Wno-everything", "-fcommon"],
    ],
    build: &[
        "-O2",
        "-w",
        "-DONLINE_JUDGE",
        "-idirafter{folders}",
        "-include{support}/tmpfile.h",
        "-o",
        "{binary}",
        "-x",
        "c",
        "{source}",
        "-lm",
    ],
    build_on_windows: &["-static", "-Wl,--stack,{stack_bytes}"],
    run: &["{binary}"],
    environment: &[],
    outline: outline::of_c,
    helpers: Helpers::Linked(&["C"]),
    support: &[TMPFILE],
    out_of_memory: None,
    sample: "#include <stdio.h>\nint main(void) { return 0; }",
    by_hand: "cc -O2 -DONLINE_JUDGE -o generator {source} -lm && ./generator",
    prompt: r#"printf("Digite: ")"#,
    install: "gcc or clang",
};

pub(super) const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    variable: Some("CXX"),
    tools: &["c++", "g++", "clang++"],
    layout: Layout::Compiler("c++"),
    // There is no `-fpermissive` here, because clang could not follow it.
    dialects: &[
        &["-std=gnu++20"],
        // This one reads `cin >> s + 1`.
        &["-std=gnu++17", "-Wno-narrowing", "-Wno-everything"],
        // This one leaves the names `size`, `data` and `byte` to the program.
        &["-std=gnu++14", "-Wno-narrowing", "-Wno-everything"],
        // This one has `gets`.
        &["-std=gnu++11", "-Wno-narrowing", "-Wno-everything"],
        // With GCC, this one leaves the names `next`, `rank` and `hash` to the program.
        &["-std=gnu++98", "-Wno-everything"],
        // C++23 comes last, since it changes what some older programs mean.
        &["-std=gnu++2b", "-Wno-narrowing", "-Wno-everything"],
    ],
    // `-idirafter` comes after the compiler's own folders, so its own header wins.
    build: &[
        "-O2",
        "-w",
        "-DONLINE_JUDGE",
        "-idirafter{folders}",
        "-idirafter{support}",
        "-include{support}/tmpfile.h",
        "-o",
        "{binary}",
        "-x",
        "c++",
        "{source}",
    ],
    helpers: Helpers::Linked(&["C++", "C"]),
    support: &[("bits/stdc++.h", include_str!("support/stdc++.h")), TMPFILE],
    sample: "#include <iostream>\nint main() { std::cout << 1; }",
    by_hand: "c++ -O2 -std=gnu++20 -DONLINE_JUDGE -o generator {source} && ./generator",
    prompt: r#"cout << "Digite: ""#,
    install: "g++ or clang++",
    ..C
};

/// This is no language of its own. It is how `header.rs` precompiles a header for C++, so the flags
/// that change the code must be those of `CPP`.
pub(super) const CPP_HEADER: Language = Language {
    extensions: &["h"],
    build: &[
        "-O2",
        "-w",
        "-DONLINE_JUDGE",
        "-idirafter{support}",
        "-include{support}/tmpfile.h",
        "-o",
        "{source}.gch",
        "-x",
        "c++-header",
        "{source}",
    ],
    build_on_windows: &[],
    ..CPP
};

static LANGUAGES: [Language; 6] = [
    C,
    CPP,
    Language {
        name: "Java",
        extensions: &["java"],
        variable: None,
        tools: &["javac"],
        layout: Layout::Jdk,
        dialects: ONE_DIALECT,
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
            "{sources}",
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
            "-Dstdin.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-DONLINE_JUDGE=true",
            // Java reads neither `TMPDIR` nor `HOME`.
            "-Djava.io.tmpdir={only_folder}",
            "-Duser.home={only_folder}",
            "-cp",
            "{build}",
            "{class}",
        ],
        environment: &[],
        outline: java::outline,
        helpers: Helpers::Classes,
        support: &[],
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        sample: "class Main { public static void main(String[] arguments) {} }",
        by_hand: "java -DONLINE_JUDGE=true {source}",
        prompt: r#"System.out.print("Digite: ")"#,
        install: "a JDK",
    },
    Language {
        name: "Python",
        extensions: &["py", "py3"],
        variable: None,
        // On Windows, `python3` is most often only a link to the store.
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
        layout: Layout::Python,
        dialects: ONE_DIALECT,
        build: &["-I", "{support}/check.py", "{source}", "{above}"],
        build_on_windows: &[],
        // This is the interpreter itself, because the time of a launcher such as pyenv's would
        // count.
        run: &["{printed}", "{source}"],
        environment: &[
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8:surrogateescape"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            // The order of a set of strings would else change from one run to the next.
            ("PYTHONHASHSEED", "0"),
        ],
        outline: outline::of_python,
        helpers: Helpers::Imported,
        support: &[
            ("check.py", include_str!("support/check.py")),
            ("runner.py", include_str!("support/runner.py")),
        ],
        out_of_memory: None,
        sample: "",
        by_hand: if cfg!(windows) { "python {source}" } else { "python3 {source}" },
        prompt: r#"input("Digite: ")"#,
        install: "Python 3",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        variable: None,
        tools: &["node"],
        layout: Layout::Node,
        dialects: ONE_DIALECT,
        build: &["{support}/runner.cjs", "check", "{source}"],
        build_on_windows: &[],
        run: &[
            "node",
            "--max-old-space-size={heap}",
            "--max-semi-space-size={semi}",
            "--stack-size={stack_kb}",
            "{support}/runner.cjs",
            "run",
            "{source}",
        ],
        environment: &[],
        outline: outline::of_javascript,
        helpers: Helpers::Imported,
        support: &[
            ("runner.cjs", include_str!("support/runner.cjs")),
            ("obi.cjs", include_str!("support/obi.cjs")),
        ],
        out_of_memory: Some("JavaScript heap out of memory"),
        sample: "",
        by_hand: "node {source}",
        prompt: r#"console.log("Digite: ")"#,
        install: "Node.js",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        variable: None,
        tools: &["rustc"],
        layout: Layout::Rust,
        dialects: ONE_DIALECT,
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
        outline: outline::of_rust,
        helpers: Helpers::Imported,
        support: &[],
        sample: "fn main() {}",
        by_hand: "rustc -O --edition=2021 -o generator {source} && ./generator",
        prompt: r#"print!("Digite: ")"#,
        install: "Rust",
        ..C
    },
];

impl Language {
    pub fn all() -> &'static [Language] {
        &LANGUAGES
    }

    /// Lists the names of all, for a message.
    pub fn names() -> String {
        let names: Vec<_> = LANGUAGES.iter().map(|language| language.name).collect();
        one_of(&names)
    }

    /// Lists the usual extension of each, for a message.
    pub fn usual_extensions() -> String {
        let extensions: Vec<_> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
        one_of(&extensions)
    }

    /// Finds the language of a file by its extension, in any letter case.
    pub fn of(file: &Path) -> Option<&'static Language> {
        Language::with_extension(file.extension()?.to_str()?)
    }

    /// Finds a language by its name or by one of its extensions, in any letter case.
    pub fn named(name: &str) -> Option<&'static Language> {
        let by_name = LANGUAGES.iter().find(|language| name.eq_ignore_ascii_case(language.name));
        by_name.or_else(|| Language::with_extension(name))
    }

    /// Says whether this language can import a source by a name that has no extension.
    pub fn can_import(&self, file: &Path) -> bool {
        let has_modules = !matches!(self.helpers, Helpers::Linked(_));
        has_modules && Language::of(file).is_some_and(|other| other.name == self.name)
    }

    /// Says whether a source can be linked into a program in this language.
    pub fn can_link(&self, file: &Path) -> bool {
        let Helpers::Linked(languages) = self.helpers else { return false };
        Language::of(file).is_some_and(|other| languages.contains(&other.name))
    }

    fn with_extension(extension: &str) -> Option<&'static Language> {
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        LANGUAGES.iter().find(|language| language.extensions.iter().any(is_it))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_each_language() {
        let front_page = include_str!("../../../README.md");
        assert!(front_page.contains(&Language::names()), "README.md lacks {}", Language::names());
        for extension in LANGUAGES.iter().flat_map(|language| language.extensions) {
            let is_listed = include_str!("README.md").contains(&format!("`.{extension}`"));
            assert!(is_listed, "src/judge/program/README.md lacks .{extension}");
        }
    }
}
