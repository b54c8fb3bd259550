//! `judge bundle`.

use crate::support::folder::Folder;
use crate::support::harness::{self, TIME_LIMIT};
use crate::support::{binary, form_files, in_project, solvers, text, transcript};
use assert_cmd::Command;
use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;

fn bundle(solver: &str) -> String {
    let bundled =
        Folder::with(&[]).judge(&format!("bundle {solver}")).assert().success().stderr("");
    text(&bundled.get_output().stdout).to_string()
}

/// Compiles every bundle with no warning, and checks that each behaves as its binary does.
fn compile_and_check(rustc: &OsStr, flags: &[&str]) {
    let folder = Folder::with(&[]);
    let program = |solver: &str| -> PathBuf { folder.path(binary(solver).file_name().unwrap()) };
    for solver in solvers() {
        folder.judge(&format!("bundle {solver} -o {solver}.rs")).assert().success().stdout("");
        let mut compile = Command::new(rustc);
        compile.args(flags).arg(format!("{solver}.rs")).current_dir(folder.path(""));
        compile.assert().success().stderr("");

        let [bundled, built] =
            [program(&solver), binary(&solver)].map(|program| form_files::check(&solver, &program));
        for (bundled, built) in bundled.iter().zip(&built) {
            assert_eq!(bundled, built);
        }
    }
    if let Err(faults) = harness::check(&in_project("cases"), program, TIME_LIMIT) {
        panic!("with rustc {flags:?}:\n{faults}");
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
    check_editions("rustc".as_ref(), &["2018", "2021", "2024"], &[]);
}

#[test]
#[ignore = "slow"]
fn optimised_bundles_work_with_the_current_compiler() {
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
    let header: String = bundle("battle").split_inclusive('\n').take(12).collect();
    insta::assert_snapshot!(solvers().iter().map(outline).collect::<String>() + "\n" + &header);
}

#[test]
fn a_bundle_is_small_and_keeps_its_comments() {
    for solver in solvers() {
        let source = bundle(&solver);
        // A browser sends a pasted file with CRLF line ends.
        let size = source.replace('\n', "\r\n").len();
        assert!(size < 50_000, "{solver}: {size} bytes");
        assert!(source.contains("//! # The idea") && source.contains("/// Reads "));
        for unwanted in [env!("CARGO_MANIFEST_DIR"), "```", "#[test]", "gabarito::", "unsafe {"] {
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
