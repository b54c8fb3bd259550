//! `judge gradebook --worksheet`, on the files in `tests/moodle`.
//!
//! Each exercise there has three cases. From the programs, a student gets 100 and 100, or 66 and
//! 100, or 100 and nothing, or 0 and 0. That is 100%, 83%, 50% or 0% of the highest total.

use crate::support::folder::{Folder, report};
use crate::support::in_project;
use crate::support::moodle::grades_in;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::path::Path;

fn sample(name: &str) -> String {
    fs::read_to_string(in_project("tests/moodle").join(name)).unwrap()
}

fn with_worksheet(text: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with(&[]);
    folder.write("Notas.csv", text);
    folder
}

fn gradebook(folder: &Folder, download: impl AsRef<Path>) -> Command {
    let mut judge = folder.judge("gradebook --worksheet Notas.csv --time-limit 50");
    let moodle = in_project("tests/moodle");
    judge.args([moodle.join("lista/soma"), moodle.join("lista/maior"), moodle.join(download)]);
    judge
}

fn grades(folder: &Folder) -> String {
    grades_in(&folder.read("Notas-graded.csv"))
}

/// Grades one actor for each Moodle entry, all of them with full marks.
fn grade_actors(folder: &Folder, entries: &[&str]) -> String {
    folder.write("soma/1.in", "");
    folder.write("soma/1.out", "x");
    for entry in entries {
        folder.write(format!("turma/{entry}_assignsubmission_file_soma.py"), "say x");
    }
    report(&mut folder.judge_actors("gradebook soma turma --worksheet Notas.csv"))
}

const INDIVIDUAL: &str = "4=10.00 5=5.00 1=8.30 3=0.00";

#[test]
#[ignore = "needs unzip and python3"]
fn each_worksheet_gets_the_grades_that_were_worked_out() {
    for (worksheet, download, expected) in [
        ("individual.csv", "individual.zip", INDIVIDUAL),
        ("individual-english.csv", "individual.zip", INDIVIDUAL),
        ("groups.csv", "groups.zip", "14=10.00 8=5.00 9=8.30 10=10.00 12=5.00 13=5.00 11=8.30"),
        ("anonymous.csv", "anonymous.zip", "19=100.00 20=50.00 15=83.00 16=0.00"),
    ] {
        let folder = with_worksheet(sample(worksheet));

        gradebook(&folder, download).assert().code(1).stderr(contains("warning").not());

        assert_eq!(grades(&folder), expected, "{worksheet}");
        assert_eq!(folder.read("Notas.csv"), sample(worksheet));
    }
}

#[test]
fn a_worksheet_that_a_spreadsheet_saved_again_is_matched_by_number_and_name() {
    let folder = with_worksheet(
        "Turma A;;;;\r\n;;;;\r\n\
         IDENTIFICADOR;nome completo;Nota;Nota Máxima;Última modificação (nota)\r\n\
         Participante4;ESTUDANTE UM;;10;-\r\n\
         ;;;;\r\n\
         Participante5;Outra Pessoa;;10;-\r\n\
         Participante7;Estudante Um;;10;-\r\n\
         Participante2;Com Nota;10;10;-\r\n\
         Participante1;Estudante Três;;2,5\r\n",
    );

    let entries = ["Estudante Um_4", "Estudante Dois_5", "Estudante Três_1", "Com Nota_2"];
    let report = grade_actors(&folder, &entries);

    assert!(report.contains("no row for Estudante Dois (5), who is not in the worksheet"));
    assert!(report.contains("typed in Moodle: Com Nota (2) [Moodle: 10, judge: 10.00]\n"));
    assert_eq!(grades(&folder), "4=10.00 1=2.50");
}

#[test]
fn an_anonymous_worksheet_is_matched_by_number() {
    let folder = with_worksheet(sample("anonymous.csv"));

    grade_actors(&folder, &["Participante_20", "Participante_16"]);

    assert_eq!(grades(&folder), "20=100.00 16=100.00");
}

/// With all its lines in memory at once, this worksheet would take more than the limit.
#[cfg(target_os = "linux")]
#[test]
fn blank_lines_take_no_memory() {
    let folder = with_worksheet(sample("individual.csv") + &"\n".repeat(3_000_000));
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "ulimit -v 100000; exec \"$0\" gradebook . none --worksheet Notas.csv --no-sandbox",
    ]);
    shell.arg(crate::support::binary("judge")).current_dir(folder.path(""));

    shell.assert().code(2).stderr(contains("has no cases"));
}

#[test]
fn a_worksheet_of_another_download_is_refused_before_any_grading() {
    for (worksheet, student) in [
        ("individual.csv", "Dupla A_1"),
        ("groups.csv", "Estudante Um_14"),
        ("anonymous.csv", "Dupla A_19"),
    ] {
        let folder = with_worksheet(sample(worksheet));
        folder.write(format!("turma/{student}_assignsubmission_file_soma.py"), "");

        let refusal = gradebook(&folder, folder.path("turma")).assert().code(2).stdout("");

        refusal.stderr(contains("Notas.csv: this worksheet fits nobody"));
    }
}

#[test]
fn groups_with_names_that_are_nearly_the_same_are_told_apart() {
    let folder = with_worksheet(
        "Identifier,Group,Grade,Maximum grade,Last modified (grade)\n\
         Participant 1,G 1-1,,10,-\nParticipant 2,G 11,,10,-\n\
         Participant 3,A_B,,10,-\nParticipant 4,A B,,10,-\n",
    );

    let report = grade_actors(&folder, &["G 11_1", "A B_3"]);

    assert!(report.contains("no row for A B"));
    assert_eq!(grades(&folder), "2=10.00");
}

#[test]
fn a_group_that_two_entries_fit_gets_no_row() {
    let folder = with_worksheet(
        "Identifier,Group,Grade,Maximum grade,Last modified (grade)\n\
         Participant 1,G 11,,10,-\nParticipant 2,B,,10,-\n",
    );

    grade_actors(&folder, &["G 1-1_1", "G 11_2", "B_3"]);

    assert_eq!(grades(&folder), "2=10.00");
}

#[test]
fn a_student_with_no_id_gets_a_row_only_if_the_name_is_of_one_row_and_one_student() {
    let folder = with_worksheet(
        "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n\
         P1,Ana Sá,,10,-\nP2,Bia,,10,-\nP3,Bia,,10,-\nP4,Caio,,10,-\nP5,Davi,,10,-\n",
    );
    for name in ["ana_sa", "Bia", "Caio", "Davi"] {
        folder.write(format!("turma/{name}.py"), "say x");
    }

    let report = grade_actors(&folder, &["Caio_9"]);

    assert_eq!(grades(&folder), "1=10.00 5=10.00");
    assert!(report.contains("no row for Bia, because several students have that name"));
}

#[test]
fn a_worksheet_that_cannot_be_read_gets_its_cause() {
    let text = sample("individual.csv");
    let in_latin_1: Vec<u8> = text.chars().skip(1).map(|character| character as u8).collect();
    for (worksheet, cause) in [
        (in_latin_1, "not in UTF-8"),
        (text.replace(",Nota,", ",Calificación,").into(), "English or Portuguese"),
        (text.replace("Nota máxima", "Escala").into(), "a scale in place of a maximum"),
        (text.replace("10,00", "Ruim\nBom").into(), "if that is a scale"),
        (text.replace("\"10,00\"", "").into(), "an assignment with no grade"),
        (text.replace("Nota máxima", "x").into(), "an assignment with no grade"),
        (text.replace(",Nota,\"Nota máxima\"", "").into(), "an assignment with no grade"),
        ((text.clone() + &"1\n".repeat(100_000)).into(), "over the limit of 100000 rows"),
        (text.lines().next().unwrap().into(), "this worksheet is empty"),
        (Vec::new(), "no column \"Identifier\""),
    ] {
        let folder = with_worksheet(worksheet);

        gradebook(&folder, "individual.zip").assert().code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn a_file_of_the_teacher_is_not_replaced() {
    let folder = with_worksheet(sample("individual.csv"));
    folder.write("Notas-graded.csv", sample("individual.csv"));

    gradebook(&folder, "individual.zip").assert().code(2).stderr(contains("it exists"));

    assert_eq!(folder.read("Notas-graded.csv"), sample("individual.csv"));
}
