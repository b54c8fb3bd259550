//! Upload, edit, download and regrade, against a model of Moodle.

use crate::support::folder::{Folder, report};
use crate::support::moodle::{Assignment, grades_in, parse_csv};
use predicates::str::contains;
use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

/// This is 2020-03-02 00:00 UTC, from `date -u -d 2020-03-02 +%s`.
const MIDNIGHT: u64 = 1_583_107_200;

fn at(hour: u64) -> String {
    format!("2020-03-02 {hour:02}:00 UTC")
}

/// Each student passes 11 of 40 points at first, which is a grade of 2.75.
fn class(moodle: &Assignment) -> Folder {
    let folder = Folder::with(&[("soma/a/1.in", "1 1"), ("soma/a/1.out", "2")]);
    folder.write("soma/b/1.in", "2 2");
    folder.write("soma/b/1.out", "<i>\"\\&");
    folder.write("soma/judge.options", "--points a=11,b=29");
    for (id, name) in moodle.names.iter().enumerate() {
        folder.write(format!("entregas/{name}_{id}_assignsubmission_file_soma.py"), "combine +");
    }
    folder
}

fn save_worksheet(folder: &Folder, text: &str, hour: u64) {
    folder.write("Notas.csv", text);
    let file = File::options().write(true).open(folder.path("Notas.csv")).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(MIDNIGHT + 3600 * hour)).unwrap();
}

fn grade_and_upload(folder: &Folder, moodle: &mut Assignment, hour: u64) -> String {
    grade_and_upload_with("", folder, moodle, hour)
}

fn grade_and_upload_with(
    options: &str,
    folder: &Folder,
    moodle: &mut Assignment,
    hour: u64,
) -> String {
    let line = format!("gradebook soma entregas --worksheet Notas.csv --language pt {options}");
    let report = report(&mut folder.judge_actors(&line));
    moodle.upload(&folder.read("Notas-graded.csv"), &at(hour));
    report
}

fn grades(moodle: &Assignment) -> Vec<f64> {
    moodle.people.iter().map(|person| person.grade.unwrap()).collect()
}

#[test]
fn a_regrade_changes_only_what_nobody_has_touched() {
    for decimals in [0, 1, 2, 3] {
        let mut moodle = Assignment::of(&["Ana", "Bia", "Caio", "Davi", "Eva"], decimals);
        let folder = class(&moodle);
        save_worksheet(&folder, &moodle.worksheet(), 1);
        assert!(grade_and_upload(&folder, &mut moodle, 2).contains(&at(1)));
        assert_eq!(grades(&moodle), [2.75; 5]);

        moodle.people[1].grade = Some(0.0);
        moodle.people[2].html += "<p>Plágio.</p>";
        moodle.people[3].html.clear();
        save_worksheet(&folder, &moodle.worksheet(), 4);
        // Eva is edited after the download, so only Moodle's own guard can protect her.
        moodle.people[4].grade = Some(1.0);
        moodle.people[4].changed = at(5);
        let edited = moodle.people.clone();
        folder.write("soma/b/1.out", "4");
        grade_and_upload(&folder, &mut moodle, 6);

        assert_eq!(moodle.people[0].grade, Some(10.0), "{decimals} decimals");
        assert_eq!(moodle.people[1..], edited[1..], "{decimals} decimals");
    }
}

#[test]
fn an_old_worksheet_destroys_nothing_even_if_it_is_saved_again() {
    let mut moodle = Assignment::of(&["Ana", "Bia"], 2);
    let folder = class(&moodle);
    let old_worksheet = moodle.worksheet();
    save_worksheet(&folder, &old_worksheet, 1);
    assert!(!grade_and_upload(&folder, &mut moodle, 2).contains("fresh worksheet"));
    moodle.people[0].grade = Some(0.0);
    moodle.people[0].changed = at(3);

    let report = grade_and_upload(&folder, &mut moodle, 4);
    assert!(report.contains("needs a fresh worksheet") && !report.contains("judge: upload"));
    // This run has no rows, and so leaves the times only in the copy that it keeps.
    save_worksheet(&folder, &moodle.worksheet(), 4);
    grade_and_upload(&folder, &mut moodle, 4);
    save_worksheet(&folder, &old_worksheet, 5);
    let report = grade_and_upload(&folder, &mut moodle, 6);

    assert!(report.contains(&format!("2 row(s) keep their earlier time, {}", at(1))));
    assert_eq!(grades(&moodle), [0.0, 2.75]);
}

#[test]
fn a_row_with_a_time_of_grading_gets_the_time_of_the_new_worksheet() {
    let mut moodle = Assignment::of(&["Ana"], 2);
    let folder = class(&moodle);
    save_worksheet(&folder, &moodle.worksheet(), 1);
    grade_and_upload(&folder, &mut moodle, 2);
    moodle.people[0].grade = None;
    moodle.people[0].html.clear();
    save_worksheet(&folder, &moodle.worksheet(), 3);

    grade_and_upload(&folder, &mut moodle, 4);

    assert_eq!(grades(&moodle), [2.75]);
}

#[test]
fn new_feedback_is_sent_also_where_the_grade_stays() {
    let mut moodle = Assignment::of(&["Ana"], 2);
    let folder = class(&moodle);
    save_worksheet(&folder, &moodle.worksheet(), 1);
    grade_and_upload(&folder, &mut moodle, 2);
    folder.write("soma/b/1.out", "quatro");
    save_worksheet(&folder, &moodle.worksheet(), 3);

    let report = grade_and_upload(&folder, &mut moodle, 4);

    assert_eq!(grades(&moodle), [2.75]);
    assert!(moodle.people[0].html.contains("quatro"));
    assert!(report.contains("only a new comment") && report.contains("old one: Ana (0)\n"));
}

/// The worksheet shows 3 for each of these grades.
#[test]
fn a_grade_is_lower_or_not_by_the_decimals_that_the_worksheet_hides() {
    let mut moodle = Assignment::of(&["Ana"], 0);
    let folder = class(&moodle);
    for (hour, (points, answer, grade)) in (1..).zip([
        ("a=26,b=74", "one", 2.6),
        ("a=26,b=74", "two", 2.6),
        ("a=28,b=72", "three", 2.8),
        ("a=27,b=73", "four", 2.8),
    ]) {
        folder.write("soma/judge.options", format!("--points {points}"));
        folder.write("soma/b/1.out", answer);
        save_worksheet(&folder, &moodle.worksheet(), hour);

        let report = grade_and_upload(&folder, &mut moodle, hour);

        assert_eq!(grades(&moodle), [grade]);
        assert_eq!(report.contains("only a new comment"), answer == "two", "{report}");
        assert_eq!(report.contains("from 2.60 to 2.80"), answer == "three", "{report}");
        assert_eq!(moodle.people[0].html.contains(answer), answer != "four");
    }
}

#[test]
fn a_comment_of_an_earlier_release_with_a_sign_of_html_is_sent_again() {
    let mut moodle = Assignment::of(&["Ana"], 2);
    let folder = class(&moodle);
    save_worksheet(&folder, &moodle.worksheet(), 1);
    grade_and_upload(&folder, &mut moodle, 2);
    let safe = moodle.people[0].html.clone();
    moodle.people[0].html = safe.replace('＜', "&lt;").replace('＆', "&amp;");
    save_worksheet(&folder, &moodle.worksheet(), 3);

    grade_and_upload(&folder, &mut moodle, 4);

    assert_eq!(moodle.people[0].html, safe);
}

#[test]
fn late_work_goes_to_nobody_where_two_students_have_its_name() {
    for second_has_submitted in [true, false] {
        let mut moodle = Assignment::of(&["José", "Jose"], 2);
        let folder = class(&moodle);
        folder.write("entregas/José_0_assignsubmission_file_soma.py", "say 0");
        if !second_has_submitted {
            std::fs::remove_file(folder.path("entregas/Jose_1_assignsubmission_file_soma.py"))
                .unwrap();
        }
        folder.write("late/José/soma.py", "combine +");
        save_worksheet(&folder, &moodle.worksheet(), 1);

        let report = grade_and_upload_with("--late late", &folder, &mut moodle, 2);

        assert!(report.contains("no row for José, because several students have that name"));
        assert_eq!(moodle.people[0].grade, Some(0.0));

        // The teacher does what stderr says.
        let as_moodle_does = folder.path("late/José_0_assignsubmission_file");
        std::fs::rename(folder.path("late/José"), as_moodle_does).unwrap();
        save_worksheet(&folder, &moodle.worksheet(), 3);
        grade_and_upload_with("--late late", &folder, &mut moodle, 4);
        assert_eq!(moodle.people[0].grade, Some(2.75));
    }
}

#[test]
fn with_no_worksheet_late_work_of_a_namesake_keeps_a_row_of_its_own() {
    let folder = class(&Assignment::of(&["José", "Jose"], 2));
    folder.write("entregas/José/soma.py", "combine +");

    let report = report(&mut folder.judge_actors("gradebook soma entregas"));

    assert!(report.contains("3 student(s)"), "{report}");
}

#[test]
fn one_student_with_no_program_is_no_fault_however_often_they_are_graded() {
    let mut moodle = Assignment::of(&["Ana", "Bia"], 2);
    let folder = class(&moodle);
    folder.write("entregas/Caio_2_assignsubmission_file_soma.docx", "");
    save_worksheet(&folder, &moodle.worksheet().replace("1,Bia", "2,Caio"), 1);
    for _ in 0..2 {
        let options = "--student caio --feedback retorno";
        let report = grade_and_upload_with(options, &folder, &mut moodle, 2);
        assert!(report.ends_with("[exit 0]\n"), "{report}");
        assert!(report.contains("no row for Caio (2), to whom judge gave no grade"));
    }
}

#[test]
fn a_grade_that_stays_because_there_is_no_new_one_is_shown() {
    let mut moodle = Assignment::of(&["Ana", "Bia", "Caio", "Davi"], 0);
    let folder = class(&moodle);
    let file_of =
        |student| folder.path(format!("entregas/{student}_assignsubmission_file_soma.py"));
    std::fs::remove_file(file_of("Davi_3")).unwrap();
    save_worksheet(&folder, &moodle.worksheet(), 1);
    grade_and_upload(&folder, &mut moodle, 2);
    std::fs::rename(file_of("Bia_1"), file_of("Bia_1").with_extension("docx")).unwrap();
    std::fs::remove_file(file_of("Caio_2")).unwrap();
    moodle.people[3].grade = Some(0.0);
    save_worksheet(&folder, &moodle.worksheet(), 3);

    let report = grade_and_upload_with("--lower-grades", &folder, &mut moodle, 4);

    let line = "the one in Moodle stays: Bia (1) [Moodle: 2.75, judge: none], \
                Caio (2) [Moodle: 2.75, judge: none]\n";
    assert!(report.contains(line), "{report}");
    assert_eq!(grades(&moodle), [2.75, 2.75, 2.75, 0.0]);
}

#[test]
fn a_whole_term_touches_only_the_results_that_changed() {
    let mut moodle = Assignment::of(&["Ana", "Bia", "Caio", "Davi", "Eva Sá"], 0);
    let folder = class(&moodle);
    std::fs::remove_file(folder.path("entregas/Eva Sá_4_assignsubmission_file_soma.py")).unwrap();
    let mut hour = 0;
    let mut regrade = |moodle: &mut Assignment, options: &str| {
        hour += 2;
        save_worksheet(&folder, &moodle.worksheet(), hour);
        let report = grade_and_upload_with(options, &folder, moodle, hour + 1);
        (grades_in(&folder.read("Notas-graded.csv")), report)
    };
    assert_eq!(regrade(&mut moodle, "").0, "0=2.75 1=2.75 2=2.75 3=2.75");

    // The worksheet shows neither the picture, nor that the 3 was typed.
    moodle.save_quick_grading();
    assert!(!moodle.people[0].html.contains("<i>"));
    moodle.people[0].html += "<img src=\"star.png\">";
    moodle.people[0].grade = Some(3.0);
    moodle.people[1].grade = Some(8.0);
    let (rows, report) = regrade(&mut moodle, "");
    assert_eq!(rows, "");
    assert!(report.contains("in Moodle: Bia (1) [Moodle: 8, judge: 2.75]\n"));
    assert!(report.contains("nothing to upload"));

    // Caio submits again, and Davi has a new attempt that shows our comment with no grade.
    folder.write("entregas/Caio_2_assignsubmission_file_soma.py", "say 0");
    moodle.people[2].status =
        "Enviado para avaliação - Avaliado - envio do acompanhamento recebido";
    moodle.people[3].grade = None;
    let (rows, report) = regrade(&mut moodle, "");
    assert_eq!(rows, "3=2.75");
    assert!(report.contains("fresh download of the submissions has: Caio (2)\n"));
    assert!(report.contains("would go down: Caio (2) [Moodle: 2.75, judge: 0.00]\n"));
    assert_eq!(regrade(&mut moodle, "--lower-grades").0, "2=0.00");

    folder.write("judge.options", "--late atrasados");
    folder.write("atrasados/Eva Sa.py", "combine +");
    assert_eq!(regrade(&mut moodle, "--student eva").0, "4=2.75");
    assert_eq!(grades(&moodle), [3.0, 8.0, 0.0, 2.75, 2.75]);
    assert!(moodle.people[0].html.contains("star.png"));
    assert_eq!(regrade(&mut moodle, "--student 1 --replace-grades").0, "1=2.75");

    // Caio, who also submitted, sends a fix by e-mail. The teacher then deletes it.
    folder.write("atrasados/caio/soma.py", "combine +");
    let (rows, report) = regrade(&mut moodle, "");
    assert!(rows == "2=2.75" && !report.contains("not in the worksheet"), "{report}");
    std::fs::remove_dir_all(folder.path("atrasados/caio")).unwrap();
    assert_eq!(regrade(&mut moodle, "").0, "");

    // He is graded alone with a looser comparison, and later with the class.
    folder.write("soma/b/1.out", "4");
    folder.write("entregas/Caio_2_assignsubmission_file_soma.py", "say Soma:; combine +");
    assert_eq!(regrade(&mut moodle, "--student caio --compare ending").0, "2=10.00");
    assert_eq!(regrade(&mut moodle, "").0, "0=10.00 1=10.00 3=10.00 4=10.00");

    // An earlier zip goes with a fresh worksheet.
    folder.write("entregas/Davi_3_assignsubmission_file_soma.py", "combine + 2");
    let (rows, report) = regrade(&mut moodle, "");
    assert!(
        report.contains("no row without --lower-grades, because the grade would go down: Caio")
    );
    assert!(rows.is_empty() && report.contains("Davi (3) [Moodle: 10, judge: 2.75]"), "{report}");
    assert_eq!(grades(&moodle), [10.0; 5]);
    moodle.people[3].html += "<p>Combinado.</p>";
    assert_eq!(regrade(&mut moodle, "--lower-grades").0, "2=0.00");
    assert_eq!(regrade(&mut moodle, "--replace-grades").0, "3=2.75");
}

/// Makes a list of three exercises, each of which is a third of the grade.
fn list_of_three() -> Folder {
    let folder = Folder::with(&[("lista/judge.options", "--late ../atrasados")]);
    for (exercise, answer) in [("soma", "7"), ("menos", "3"), ("vezes", "10")] {
        folder.write(format!("lista/{exercise}/1.in"), "5 2");
        folder.write(format!("lista/{exercise}/1.out"), answer);
    }
    folder
}

/// Replaces the whole download. Each file is a student with their id, an exercise and an operator.
fn download(folder: &Folder, files: &[(&str, &str, &str)]) {
    let _ = std::fs::remove_dir_all(folder.path("entregas"));
    for (student, exercise, operator) in files {
        let name = format!("entregas/{student}_assignsubmission_file_{exercise}.py");
        folder.write(name, format!("combine {operator}"));
    }
}

#[test]
fn through_a_whole_term_late_work_outlives_each_download() {
    let mut moodle = Assignment::of(&["Ana Lima", "Bia", "Caio"], 2);
    let folder = list_of_three();
    let mut hour = 0;
    let mut regrade = |moodle: &mut Assignment, options: &str| {
        hour += 2;
        save_worksheet(&folder, &moodle.worksheet(), hour);
        let list = "lista/menos lista/soma lista/vezes";
        let line = format!("gradebook {list} entregas --worksheet Notas.csv {options}");
        report(&mut folder.judge_actors(&line));
        moodle.upload(&folder.read("Notas-graded.csv"), &at(hour + 1));
        grades(moodle)
    };
    let mut submitted =
        vec![("Ana Lima_0", "soma", "+"), ("Ana Lima_0", "menos", "+"), ("Bia_1", "soma", "+")];
    download(&folder, &submitted);
    folder.write("atrasados/Ana Lima/menos.py", "combine -");
    folder.write("atrasados/bia/menos.py", "combine -");
    folder.write("atrasados/Caio/soma.py", "combine +");
    assert_eq!(regrade(&mut moodle, ""), [6.67, 6.67, 3.33]);

    // Ana, whose fix came by e-mail, submits another exercise.
    submitted.push(("Ana Lima_0", "vezes", "*"));
    download(&folder, &submitted);
    assert_eq!(regrade(&mut moodle, ""), [10.0, 6.67, 3.33]);

    // An answer is changed, and grades may go down. Only Ana's program for it loses its mark.
    folder.write("lista/vezes/1.out", "25");
    download(&folder, &submitted);
    assert_eq!(regrade(&mut moodle, "--lower-grades"), [6.67, 6.67, 3.33]);
}

#[test]
fn only_gradebook_needs_the_late_folder_and_its_command_line_wins() {
    let folder = list_of_three();
    download(&folder, &[("Ana_0", "soma", "-")]);
    folder.write("other/Ana/soma.py", "combine +");

    let missing = folder.judge_actors("gradebook lista/soma entregas").assert().code(2);

    missing.stdout("").stderr(contains("atrasados: --late names it, but it is no folder"));
    folder.judge_actors("gradebook lista/soma entregas --late other").assert().success();
    folder.judge_actors("run lista/soma -- other/Ana/soma.py").assert().success();
    folder.judge_actors("class lista/soma other").assert().success();
    folder.judge_actors("answer lista/soma -- other/Ana/soma.py").assert().success();
}

#[test]
fn a_late_folder_may_be_empty_or_lie_among_the_submissions() {
    let folder = list_of_three();
    folder.write("turma/ana/soma.py", "combine +");
    std::fs::create_dir(folder.path("turma/late")).unwrap();
    let line = "gradebook lista/soma turma --late turma/late --strict";
    folder.judge_actors(line).assert().success().stdout(contains("1 student(s)"));

    folder.write("turma/late/bia/soma.py", "combine +");

    folder.judge_actors(line).assert().success().stdout(contains("2 student(s): 2 passed"));
}

#[test]
fn a_worksheet_that_an_earlier_release_filled_in_is_kept() {
    let mut moodle = Assignment::of(&["Ana"], 2);
    let folder = class(&moodle);
    let earlier = "\u{feff}Identificador,Nome completo,Status,Nota,Nota máxima,\
        Última modificação (nota),Comentários de feedback\r\n\
        Participante0,Ana,x,5.00,\"10,00\",2020-03-02 09:00 UTC,<pre>Retorno do judge</pre>\r\n";
    folder.write("Notas-graded.csv", earlier);
    save_worksheet(&folder, &moodle.worksheet(), 1);

    grade_and_upload(&folder, &mut moodle, 2);

    assert_eq!(folder.read("Notas-graded-earlier.csv"), earlier);
    assert_eq!(parse_csv(&folder.read("Notas-graded.csv"))[1][3], at(1));
}
