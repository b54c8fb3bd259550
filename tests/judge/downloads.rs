//! Who the students are, however their work was collected. `messy_class.rs` has the zips.
//!
//! An empty source in C stands for each program. With no compiler, nothing needs to be built.

use crate::support::folder::{Folder, report};
use crate::support::zip::{System, zip};
use predicates::str::contains;

fn with_files(names: &[&str]) -> Folder {
    let folder = Folder::passing(&["lista/soma/1", "lista/media/1"]);
    for name in names {
        folder.write(name, "");
    }
    folder
}

fn gradebook(folder: &Folder, arguments: &str) -> String {
    report(folder.judge_actors(&format!("gradebook {arguments}")).env("CC", "no-such-cc"))
}

/// Lists the name and the id of each student in the folder `turma`.
fn students(names: &[&str]) -> Vec<String> {
    let folder = with_files(names);
    gradebook(&folder, "lista/soma turma --csv notas.csv");
    let mut students = Vec::new();
    for row in folder.read("notas.csv").lines().skip(1) {
        let cells: Vec<_> = row.split(',').collect();
        students.push(format!("{}:{}", cells[0], cells[1]));
    }
    students
}

#[test]
fn moodle_has_a_default_group_and_names_that_start_with_a_dot() {
    let found = students(&[
        "turma/a/b/. Ana_1_assignsubmission_file/soma.c",
        "turma/a/b/._. Ana_1_assignsubmission_file",
        "turma/a/b/Bia_2_assignsubmission_file_soma.c",
        "turma/a/b/.Bia_2_assignsubmission_file_soma.c.swp",
        "turma/a/b/Grupo padrão_assignsubmission_file_soma.c",
        "turma/a/b/Grupo padrão_assignsubmission_file_media.c",
    ]);
    assert_eq!(found, [". Ana:1", "Bia:2", "Grupo padrão:"]);
}

#[test]
fn entries_are_one_student_if_both_name_and_id_agree() {
    let found = students(&[
        "turma/ana_1_901_soma.c",
        "turma/ana_LATE_1_902_media.c",
        "turma/ana_2_text.html",
        "turma/bia_2_903_soma.c",
    ]);
    assert_eq!(found, ["ana:1", "ana:2", "bia:2"]);
}

#[test]
fn a_single_folder_is_a_student_unless_it_is_named_like_what_holds_it() {
    assert_eq!(students(&["turma/Turma/ana.c", "turma/Turma/bia.c"]), ["ana:", "bia:"]);
    assert_eq!(students(&["turma/tu/soma.c", "turma/tu/media.c"]), ["tu:"]);
}

#[test]
fn reports_among_the_submissions_are_no_students() {
    let folder = with_files(&["turma/zip/Bia_2_assignsubmission_file/a.docx"]);
    folder.write("turma/zip/Ana_1_assignsubmission_file/soma.py", "say x");
    let first_table = gradebook(&folder, "lista/soma turma");
    assert!(first_table.contains("2 student(s): 1 passed"), "{first_table}");

    // Each run also meets the reports of those before it.
    for reports in [
        "--csv turma/notas.csv --feedback turma/retorno",
        "--csv turma/out/notas.csv --feedback turma",
        "--csv turma/zip/notas --feedback turma/zip",
        "",
    ] {
        assert_eq!(gradebook(&folder, &format!("lista/soma turma {reports}")), first_table);
    }
}

#[test]
fn a_layout_in_doubt_gets_a_warning_that_says_what_to_type() {
    let both = "lista/soma lista/media turma";
    let moodle = "turma/envios/Ana_1_assignsubmission_file_soma.c";
    for (names, arguments, advice) in [
        (
            ["turma/envios/L1/ana/soma.c", "turma/envios/L1/bia/soma.c"],
            both,
            "turma/envios/L1\" as",
        ),
        (["turma/soma.c", "turma/media/main.c"], both, "move it into a new folder"),
        (["turma/ana/soma.c", "turma/ana/media.c"], "lista turma", "gradebook lista/* turma"),
        ([moodle, "turma/enunciado.pdf"], both, "give that zip or folder alone"),
    ] {
        let report = gradebook(&with_files(&names), arguments);

        let warnings: Vec<_> = report.lines().filter(|line| line.contains("warning")).collect();
        assert_eq!(warnings.len(), 1, "{report}");
        assert!(warnings[0].contains(advice), "{report}");
    }
}

#[test]
fn a_tidy_class_gets_no_warning() {
    let both = "lista/soma lista/media turma";
    for (names, arguments) in [
        (["turma/ana/soma/main.c", "turma/ana/media/main.c"], both),
        (["turma/ana/src/soma.c", "turma/ana/tests/test_soma.c"], both),
        (["turma/soma_ana.c", "turma/soma_bia.c"], "lista/soma turma"),
        (["turma/ana/soma.c", "turma/bia/media.c"], "lista turma"),
    ] {
        let report = gradebook(&with_files(&names), arguments);

        assert!(report.contains("student(s)") && !report.contains("warning"), "{report}");
    }
}

#[test]
fn a_zip_with_no_tool_to_open_it_is_a_set_up_fault() {
    let folder = with_files(&[]);
    folder.write("turma.zip", zip(System::Unix, &[("ana.c", "")]));
    let mut judge = folder.judge("gradebook lista/soma turma.zip");
    judge.env("PATH", "").env_remove("SystemRoot");

    judge.assert().code(2).stderr(contains("install unzip"));
}

#[cfg(unix)]
#[test]
fn a_tool_that_does_not_unpack_a_good_zip_is_a_set_up_fault() {
    let folder = with_files(&[]);
    folder.write("turma/ana.zip", zip(System::Unix, &[("soma.c", "")]));
    folder.write("turma.zip", zip(System::Unix, &[("ana.c", "")]));
    std::fs::create_dir(folder.path("bin")).unwrap();
    // BusyBox's `unzip` ends as `false` does.
    for tool in ["/usr/bin/false", "/usr/bin/true"] {
        let _ = std::fs::remove_file(folder.path("bin/unzip"));
        std::os::unix::fs::symlink(tool, folder.path("bin/unzip")).unwrap();
        for submissions in ["turma", "turma.zip"] {
            let mut judge = folder.judge(&format!("gradebook lista/soma {submissions}"));

            let fault = judge.env("PATH", folder.path("bin")).assert().code(2);

            fault.stderr(contains("unzip: it did not unpack a good zip"));
        }
    }
}

#[test]
fn a_file_of_the_teacher_does_not_hide_the_names_of_canvas() {
    let names = ["turma/ana_1_901_soma.c", "turma/ana_1_902_media.c", "turma/bia_2_903_soma.c"];
    let found = students(&[&names[..], &["turma/enunciado.pdf"]].concat());
    assert_eq!(found, ["ana:1", "bia:2", "enunciado:"]);
}
