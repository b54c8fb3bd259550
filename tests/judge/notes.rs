//! The notes of `judge gradebook` stay short, whatever lies in a student's folder.

use crate::support::folder::{Folder, report};
use crate::support::moodle::parse_csv;

#[test]
fn a_crowded_folder_gets_a_short_note_and_short_lines_of_feedback() {
    let folder = Folder::with(&[]);
    let exercises = ["divisores", "fatorial", "fibonacci", "palindromo"];
    for exercise in exercises {
        folder.write(format!("{exercise}/1.in"), "9".repeat(400));
        folder.write(format!("{exercise}/1.out"), exercise);
        folder.write(format!("turma/full/{exercise}.py"), format!("say {exercise}"));
        folder.write(format!("turma/short/{exercise}.py"), format!("say Digite: {exercise}"));
    }
    for student in ["full", "short"] {
        let home = format!("turma/{student}/Programação de Computadores");
        folder.write(format!("{home}/trabalho.docx"), "");
        for number in 0..20 {
            folder.write(format!("{home}/{}{number}.py", "outro programa ".repeat(15)), "say 0");
            for extension in ["class", "o", "iml", "exe", "cbp"] {
                folder.write(format!("{home}/projeto{number}.{extension}"), "");
            }
        }
    }

    let mut judge = folder.judge_actors("gradebook --csv notas.csv --feedback retorno");
    judge.args(exercises).arg("turma").assert().code(1);

    let table = folder.read("notas.csv");
    let rows = parse_csv(&table);
    let notes: Vec<_> = rows.iter().map(|row| row.last().unwrap()).collect();
    assert_eq!(notes[1], "20 other programs not used");
    assert!(notes[2].chars().count() < 200, "{}", notes[2]);
    assert_eq!(notes[2].matches("WA").count(), 4, "{}", notes[2]);
    assert!(notes[2].contains(" 0.py") && !notes[2].contains("projeto"), "{}", notes[2]);
    for line in folder.read("retorno/short.txt").lines() {
        assert!(line.chars().count() <= 200, "{line}");
    }
}

#[test]
fn work_for_another_list_or_behind_a_dot_is_called_what_it_is() {
    let folder = Folder::passing(&["lista/ex1/1", "lista/ex2/1"]);
    folder.write("turma/ana/ex7.py", "say y");
    folder.write("turma/bia/.Programas/ex1.py", "cat");
    folder.write("turma/bia/.git/HEAD", "");
    folder.write("turma/caio/.old/ex2.py", "cat");
    folder.write("turma/caio/ex1.py", "say Deu x");

    let line = "gradebook lista/ex1 lista/ex2 turma --feedback retorno";
    let report = report(&mut folder.judge_actors(line));

    assert!(report.contains("ex7.py (not on this list)"), "{report}");
    assert!(report.contains("  .Programas: passed over, because its name starts with a dot"));
    assert!(report.contains("ex1: WA (try --compare ending)\n"), "{report}");
    assert!(!report.contains("handed in") && !report.contains(".git") && !report.contains(".old"));
    let for_ana = folder.read("retorno/ana.txt");
    assert!(for_ana.contains("not on this list.\nfile: ex7.py") && !for_ana.contains("Name each"));
    assert!(folder.read("retorno/bia.txt").contains(".Programas was passed over"));
}
