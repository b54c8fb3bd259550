//! The worksheets in `tests/moodle/regrade`, which Moodle wrote after uploads and edits.
//!
//! Each is tried with the names of its real download, and an actor as each student's program. An
//! actor's grade tells whose it is: it passes as many of ten cases as its id's last digit says.

use crate::support::folder::{Folder, report};
use crate::support::moodle::{grades_in, parse_csv};
use crate::support::zip::names_in;
use crate::support::{entries, in_project};
use std::fs;
use std::path::PathBuf;

fn sample(name: &str, file: &str) -> PathBuf {
    in_project("tests/moodle/regrade").join(name).join(file)
}

fn with_actors(name: &str) -> Folder {
    let folder = Folder::with(&[]);
    folder.write("Notas.csv", fs::read(sample(name, "Notas.csv")).unwrap());
    for case in 0..10 {
        folder.write(format!("soma/{case}.in"), format!("{case} 1"));
        folder.write(format!("soma/{case}.out"), (case + 1).to_string());
    }
    for entry in names_in(&fs::read(sample(name, "entregas.zip")).unwrap()) {
        let Some((student, _)) = entry.split_once("_assignsubmission_file/") else { continue };
        let passed = student.chars().last().unwrap().to_digit(10).unwrap_or(10);
        let program = format!("entregas/{student}_assignsubmission_file/soma.py");
        folder.write(program, format!("combine + {passed}"));
    }
    folder
}

/// Gives the grades in the filled worksheet, and all that `judge` printed.
fn regrade(folder: &Folder, options: &str) -> (String, String) {
    let line = format!("gradebook soma entregas --worksheet Notas.csv --strict {options}");
    let report = report(&mut folder.judge_actors(&line));
    assert!(report.ends_with("[exit 1]\n"));
    (grades_in(&folder.read("Notas-graded.csv")), report)
}

/// Lists the numbers of the people on the line that has these words.
fn named(report: &str, words: &str) -> String {
    let line = report.lines().find(|line| line.contains(words)).unwrap_or_default();
    let numbers = line.split('(').skip(1).filter_map(|rest| rest.split(')').next());
    numbers.collect::<Vec<_>>().join(" ")
}

#[test]
fn typed_grades_and_comments_get_no_row_unless_that_is_asked_for() {
    let folder = with_actors("typed-comments");

    let (grades, report) = regrade(&folder, "");

    assert_eq!(grades, "");
    assert_eq!(named(&report, "was typed in Moodle"), "125 126 124");
    assert_eq!(named(&report, "not in the download"), "130");
    assert!(report.contains("Ana Conceição (125) [Moodle: 0,00, judge: 5.00]"));
    assert!(report.contains("there is nothing to upload"));

    let (grades, report) = regrade(&folder, "--replace-grades");

    assert_eq!(grades, "125=5.00 126=6.00 124=4.00");
    assert!(report.contains("grade of Ana Conceição (125) from 0,00 to 5.00"));
    assert_eq!(report.matches("will change the grade").count(), 3);
}

#[test]
fn a_locked_grade_never_gets_a_row() {
    let folder = with_actors("locked");

    let (grades, report) = regrade(&folder, "");

    assert_eq!(grades, "9=9.00 4=4.00 6=6.00 1=1.00");
    assert_eq!(named(&report, "cannot be changed"), "12 10");
    assert_eq!(named(&report, "was typed in Moodle"), "3 8 7 2");
    let all_but_locked = "3=3.00 8=8.00 9=9.00 7=7.00 4=4.00 6=6.00 2=2.00 1=1.00";
    assert_eq!(regrade(&folder, "--replace-grades").0, all_but_locked);
}

#[test]
fn a_reopened_attempt_never_gets_a_row() {
    let folder = with_actors("reopened");

    let (grades, report) = regrade(&folder, "--replace-grades");

    assert_eq!(grades, "42=2.00 43=3.00 46=6.00 37=7.00");
    assert_eq!(named(&report, "was reopened"), "48 41 38 40 45");

    let entries = entries(&folder.path("entregas"));
    let of_41 = entries.iter().find(|entry| entry.to_string_lossy().contains("_41_")).unwrap();
    fs::remove_dir_all(of_41).unwrap();
    assert_eq!(named(&regrade(&folder, "").1, "was reopened"), "48 41 38 40 45");
}

#[test]
fn a_draft_and_late_work_are_graded_and_named() {
    let folder = with_actors("draft");
    let late = folder.read("Notas.csv").replacen("avaliação", "avaliação - 2 dias atrasado", 2);
    folder.write("Notas.csv", late);
    let page = |body| {
        format!(
            "<!DOCTYPE html><html><head><meta charset=\"UTF-8\"></head><body>{body}</body></html>"
        )
    };
    let online = "_assignsubmission_onlinetext/textoonline.html";
    folder.write(format!("entregas/Guilherme Sá_2{online}"), page(""));
    folder.write(format!("entregas/Caio Araújo_5{online}"), page("print(a+b)"));

    let (grades, report) = regrade(&folder, "");

    assert_eq!(grades, "3=3.00 8=8.00 9=9.00 11=1.00 12=2.00 7=7.00 6=6.00 10=0.00 2=2.00 1=1.00");
    assert_eq!(named(&report, "only a draft"), "2");
    assert_eq!(named(&report, "is late"), "3 8");
    let with_page: Vec<_> = report.lines().filter(|line| line.contains("textoonline")).collect();
    assert!(with_page.len() == 1 && with_page[0].starts_with("Caio"));
}

#[test]
fn no_backslash_and_no_needless_column_reaches_the_file() {
    let folder = with_actors("backslash");
    folder.write("Notas.csv", folder.read("Notas.csv").replace("Ana Con", "Ana\\ Con"));
    let program = "entregas/João da Silva_78_assignsubmission_file/soma.py";
    folder.write(program, r#"say <b>\"&"#);

    assert_eq!(regrade(&folder, "").0, "82=2.00 78=0.00 84=4.00");

    let graded = folder.read("Notas-graded.csv");
    let lines = parse_csv(&graded);
    assert_eq!(
        lines[0].join(","),
        "Identificador,Nome completo,Nota,Última modificação (nota),Comentários de feedback"
    );
    assert!(!graded.contains('\\'), "{graded}");
    let comment = &lines[2][4];
    let start = "<pre style=\"white-space:pre-wrap\">grade: 0.00 out of 10.00\n";
    assert!(comment.starts_with(start), "{comment}");
    assert!(comment.contains("| ＜b&gt;&#92;&quot;＆\n"), "{comment}");
}

#[test]
fn a_group_is_found_whatever_signs_its_name_has() {
    let folder = with_actors("ampersand");

    let (grades, report) = regrade(&folder, "");

    assert_eq!(
        grades,
        "60=10.00 49=10.00 59=20.00 54=20.00 52=30.00 53=30.00 50=40.00 55=40.00 57=50.00 \
         56=100.00 51=100.00 58=100.00"
    );
    assert_eq!(named(&report, "default group"), "56 51 58");
    assert!(folder.read("Notas-graded.csv").contains("Feedback from judge for C ＆ Cia (2)"));

    assert_eq!(regrade(&folder, "--student cia --feedback retorno").0, "59=20.00 54=20.00");
    assert!(folder.read("retorno/C & Cia_2.txt").starts_with("Feedback from judge for C & Cia"));
}

#[test]
fn the_download_of_another_assignment_is_a_set_up_fault() {
    let folder = with_actors("another-assignment");

    let report = report(&mut folder.judge_actors("gradebook soma entregas --worksheet Notas.csv"));

    assert!(report.contains("do not belong together") && report.contains("(C & Cia, C#, Dupla_2)"));
    assert!(report.starts_with("[stderr]") && report.ends_with("[exit 2]\n"));
    assert!(!folder.path("Notas-graded.csv").exists());
}

/// The grades were worked out from the programs: each of the three exercises is a third. One
/// `media.c` is right, and prints its `Média` in Latin-1.
#[test]
#[ignore = "needs unzip, cc, c++ and python3"]
fn the_real_downloads_get_the_grades_that_were_worked_out() {
    for (name, expected) in [
        ("typed-comments", "125=10.00 126=10.00 124=3.33"),
        ("locked", "3=10.00 8=9.17 9=10.00 7=4.17 4=10.00 6=3.33 2=3.33"),
        ("reopened", "42=10.00 43=9.17 46=10.00"),
        ("draft", "3=10.00 8=9.17 9=0.00 11=10.00 12=6.67 7=4.17 6=3.33 10=6.67 2=3.33"),
        ("backslash", "82=10.00 78=3.33 84=3.33"),
        (
            "ampersand",
            "60=100.00 49=100.00 59=91.67 54=91.67 52=66.67 53=66.67 50=0.00 55=0.00 57=33.33 \
             56=66.67 51=66.67 58=66.67",
        ),
    ] {
        let folder = Folder::with(&[]);
        folder.write("Notas.csv", fs::read(sample(name, "Notas.csv")).unwrap());
        let mut judge = folder.judge("gradebook --worksheet Notas.csv --replace-grades");
        judge.args(["1-soma", "2-media", "3-maior"].map(|exercise| sample("lista", exercise)));

        report(judge.arg(sample(name, "entregas.zip")));

        assert_eq!(grades_in(&folder.read("Notas-graded.csv")), expected, "{name}");
    }
}
