//! Which program counts for which exercise: the classes in `tests/classes`, and random ones.

use crate::support::folder::{Folder, marks};
use crate::support::random::Random;
use crate::support::{entries, in_project};
use std::fs;

#[test]
#[ignore = "needs cc, c++, javac and python3"]
fn each_class_gets_the_marks_that_were_worked_out() {
    let mut classes = entries(&in_project("tests/classes"));
    classes.retain(|path| path.is_dir());
    assert_eq!(classes.len(), 5);
    for class in classes {
        let folder = Folder::with(&[]);
        let mut judge = folder.judge("gradebook --time-limit 50 --csv notas.csv");
        judge.args(entries(&class.join("lista"))).arg(class.join("entregas")).output().unwrap();

        let expected = fs::read_to_string(class.join("marks.csv")).unwrap();
        assert_eq!(marks(&folder.read("notas.csv")), expected, "{}", class.display());
    }
}

const EXERCISES: [(&str, &str); 3] =
    [("1-soma", "a + b"), ("2-produto", "a * b"), ("ex3", "a - b")];

const NAMES: [&str; 10] = [
    "main.py",
    "soma.py",
    "produto (1).py",
    "q2.py",
    "3.py",
    "random.py",
    "tests/test_soma.py",
    "ex3/main.py",
    "lista1/soma e produto.py",
    "Untitled1.py",
];

/// A program is right, partly right, wrong or broken. It gives its exercise only if it is right.
fn random_program(random: &mut Random) -> (String, Option<usize>) {
    let exercise = random.below(EXERCISES.len());
    let result = EXERCISES[exercise].1;
    let (printed, solved) = match random.below(5) {
        0 | 1 => (result.to_string(), Some(exercise)),
        2 => (format!("{result} if a < 8 else 0"), None),
        3 => ("0".to_string(), None),
        _ => (")".to_string(), None),
    };
    (format!("a, b = map(int, input().split())\nprint({printed})\n"), solved)
}

/// Each student has the files of the one before, and one more.
#[test]
#[ignore = "needs python3"]
fn one_more_file_never_costs_marks_and_a_right_program_always_gets_them() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let folder = Folder::with(&[]);
        for (a, b) in [(7, 5), (9, 4)] {
            for ((name, _), answer) in EXERCISES.iter().zip([a + b, a * b, a - b]) {
                folder.write(format!("{name}/{a}.in"), format!("{a} {b}"));
                folder.write(format!("{name}/{a}.out"), answer.to_string());
            }
        }
        let mut names = NAMES.to_vec();
        let mut solved_by_newest = Vec::new();
        for first_owner in 0..6 {
            let name = names.remove(random.below(names.len()));
            let (text, solved) = random_program(&mut random);
            for student in first_owner..6 {
                folder.write(format!("turma/s{student}/{name}"), &text);
            }
            solved_by_newest.push(solved);
        }

        let line = "gradebook 1-soma 2-produto ex3 turma --time-limit 50 --csv notas.csv";
        folder.judge(line).output().unwrap();

        let table = marks(&folder.read("notas.csv"));
        assert_eq!(table.lines().count(), 7);
        let mut earlier_total = 0;
        for (student, row) in table.lines().skip(1).enumerate() {
            let marks: Vec<u32> =
                row.split(',').skip(1).map(|it| it.parse().unwrap_or(0)).collect();
            for (exercise, &mark) in marks.iter().enumerate() {
                let is_solved = solved_by_newest[..=student].contains(&Some(exercise));
                assert_eq!(mark == 100, is_solved, "seed {seed}:\n{table}");
            }
            let total = marks.iter().sum();
            assert!(total >= earlier_total, "seed {seed}:\n{table}");
            earlier_total = total;
        }
    }
}
