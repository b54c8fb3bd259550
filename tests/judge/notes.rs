//! The notes of `judge gradebook` stay short, whatever lies in a student's folder.

use crate::support::folder::Folder;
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
