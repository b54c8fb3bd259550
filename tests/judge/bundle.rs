//! `judge bundle`.

use crate::support::folder::Folder;
use crate::support::harness::{self, TIME_LIMIT, inputs_under};
use crate::support::sample::PROBLEMS;
use crate::support::{binary, in_project, outcome, solvers, text, transcript};
use assert_cmd::Command;
use predicates::str::is_match;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::{env, fs};

fn bundle(arguments: &str) -> String {
    let bundled =
        Folder::with(&[]).judge(&format!("bundle {arguments}")).assert().success().stderr("");
    text(&bundled.get_output().stdout).to_string()
}

/// Compiles one bundle of each solver with no warning, and runs them on the cases.
fn compile(rustc: &OsStr, flags: &[&str], options: &str) -> Folder {
    let folder = Folder::with(&[]);
    for solver in solvers() {
        let line = format!("bundle {solver} {options} -o {solver}.rs");
        folder.judge(&line).assert().success().stdout("");
        let mut compile = Command::new(rustc);
        compile.args(flags).arg(format!("{solver}.rs")).current_dir(folder.path(""));
        compile.assert().success().stderr("");
    }
    if let Err(faults) =
        harness::check(&in_project("cases"), |solver| program(&folder, solver), TIME_LIMIT)
    {
        panic!("with rustc {flags:?} and bundle {options}:\n{faults}");
    }
    folder
}

fn program(folder: &Folder, solver: &str) -> PathBuf {
    folder.path(binary(solver).file_name().unwrap())
}

fn compile_and_check(rustc: &OsStr, flags: &[&str]) {
    check_full(&compile(rustc, flags, ""));
    check_short(&compile(rustc, flags, "--short"));
}

/// Each behaves as its binary does, except that it advises no flag.
fn check_full(folder: &Folder) {
    for solver in solvers() {
        for input in inputs_under(&in_project("tests/forms")) {
            if input.parent().unwrap().ends_with(&solver) {
                let [bundled, built] = [program(folder, &solver), binary(&solver)].map(|program| {
                    outcome(&Command::new(program).pipe_stdin(&input).unwrap().output().unwrap())
                });
                assert_eq!(bundled, built.replace(" (walls need --walls)", ""), "{input:?}");
            }
        }
    }
}

fn check_short(folder: &Folder) {
    let run =
        |solver, input: &str| Command::new(program(folder, solver)).write_stdin(input).assert();
    for solver in PROBLEMS {
        for input in inputs_under(&in_project("cases").join(solver)).iter().step_by(3) {
            let clean = fs::read_to_string(input).unwrap();
            let answer = fs::read(input.with_extension("out")).unwrap();
            for form in [&clean.replace('\n', "\r\n"), clean.trim_end(), &clean.replace(',', ", ")]
            {
                run(solver, form).success().stdout(answer.clone());
            }
        }
    }
    let boards = ["0 ".repeat(63), "0 ".repeat(65), "7 ".repeat(64), "x ".repeat(64)];
    let walks =
        ["[[0]]\nD", "[[0,0]]\nX", "[[0,0],[0]]", "[[0,5]]", "[[]]", "[[0", "]]", "é]]", ""];
    for (solver, inputs) in [
        ("battle", &["", "1 2 3", "1 2 3 x", "1 2 3 101", "1 2 3 4 5"][..]),
        ("chess", &boards.each_ref().map(String::as_str)),
        ("zombies", &walks),
    ] {
        for input in inputs {
            run(solver, input).code(1).stdout("").stderr(is_match("^[^\n]+\n$").unwrap());
        }
    }
}

/// A bundle leaves out the examples between fences.
fn assert_has_comments(bundle: &str, solver: &str, file: &str) {
    let source = fs::read_to_string(in_project("src/problems").join(solver).join(file)).unwrap();
    for outside_of_example in source.split("```").step_by(2) {
        for line in outside_of_example.lines().map(str::trim) {
            if line.starts_with("//") {
                assert!(bundle.contains(line), "the bundle of {solver} lacks, from {file}: {line}");
            }
        }
    }
}

/// A judge's bare `rustc FILE` means edition 2015.
fn check_editions(rustc: &OsStr, later_editions: &[&str], optimisation: &[&str]) {
    compile_and_check(rustc, optimisation);
    for edition in later_editions {
        compile_and_check(rustc, &[optimisation, &["--edition", edition]].concat());
    }
}

#[test]
fn bundles_work_with_the_current_compiler() {
    check_editions("rustc".as_ref(), &["2024"], &[]);
}

#[test]
#[ignore = "slow"]
fn bundles_work_in_every_edition_and_optimised() {
    check_editions("rustc".as_ref(), &["2018", "2021"], &[]);
    check_editions("rustc".as_ref(), &["2018", "2021", "2024"], &["-O"]);
}

#[test]
#[ignore = "needs OLD_RUSTC, the path of rustc 1.38"]
fn bundles_work_with_the_old_compiler() {
    let rustc = env::var_os("OLD_RUSTC").expect("OLD_RUSTC is not set");
    Command::new(&rustc)
        .arg("--version")
        .assert()
        .stdout(predicates::str::starts_with("rustc 1.38."));
    check_editions(&rustc, &["2018"], &[]);
    check_editions(&rustc, &["2018"], &["-O"]);
}

#[test]
fn a_bundle_has_its_problem_first_and_only_what_that_needs() {
    let outline = |solver: &String| {
        let source = bundle(solver);
        let modules =
            source.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(" {"));
        format!("{solver}: {}\n", modules.collect::<Vec<_>>().join(" "))
    };
    let header: String = bundle("battle").split_inclusive('\n').take(14).collect();
    insta::assert_snapshot!(solvers().iter().map(outline).collect::<String>() + "\n" + &header);
}

#[test]
fn a_full_bundle_is_small_and_keeps_the_comments_of_its_problem() {
    for solver in solvers() {
        let source = bundle(&solver);
        // A browser sends a pasted file with CRLF line ends.
        let size = source.replace('\n', "\r\n").len();
        assert!(size <= 65_535, "{solver}: {size} bytes");
        assert_has_comments(&source, &solver, "rules.rs");
        assert_has_comments(&source, &solver, "read.rs");
        for unwanted in
            [env!("CARGO_MANIFEST_DIR"), "```", "#[test]", "gabarito::", "unsafe {", "--walls"]
        {
            assert!(!source.contains(unwanted), "{solver} has {unwanted}");
        }
    }
}

#[test]
fn an_unknown_problem_lists_the_known_ones() {
    insta::assert_snapshot!(
        ["judge bundle go", "judge bundle"].map(|line| transcript(line, "")).concat()
    );
}

#[test]
fn a_file_that_cannot_be_written_is_reported() {
    let refusal = Folder::with(&[]).judge("bundle chess -o missing/chess.rs").assert().code(2);
    refusal.stderr(predicates::str::starts_with("judge: cannot write missing/chess.rs: "));
}

#[test]
fn a_short_bundle_is_flat_and_short() {
    for solver in solvers() {
        let most_lines = match solver.as_str() {
            "battle" => 90,
            "chess" => 120,
            _ => 170,
        };
        let source = bundle(&format!("{solver} --short"));
        assert!(source.lines().count() <= most_lines, "{solver} has over {most_lines} lines");
        assert_has_comments(&source, &solver, "rules.rs");
        for unwanted in ["mod ", "allow", "```", "super::", "crate::"] {
            assert!(!source.contains(unwanted), "{solver} has {unwanted}");
        }
    }
}

#[test]
#[ignore = "needs rustfmt"]
fn a_short_bundle_is_formatted() {
    for solver in solvers() {
        let source = bundle(&format!("{solver} --short"));
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.args(["--edition", "2024"]).current_dir(in_project(""));
        rustfmt.write_stdin(source.clone()).assert().success().stdout(source);
    }
}

#[test]
fn the_chess_entry_has_no_conditional() {
    let source = bundle("chess --short");
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    for word in code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')) {
        assert!(!["if", "else", "match"].contains(&word));
    }
}
