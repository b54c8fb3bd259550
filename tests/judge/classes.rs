//! Which program counts for which exercise: the classes in `tests/classes`, and random ones.

use crate::support::folder::{Folder, marks, report};
use crate::support::random::Random;
use crate::support::{entries, in_project};
use std::fs;

#[test]
#[ignore = "needs cc, c++, javac, node and python3"]
fn each_class_gets_the_marks_that_were_worked_out() {
    let mut classes = entries(&in_project("tests/classes"));
    classes.retain(|path| path.is_dir());
    assert_eq!(classes.len(), 8);
    for class in classes {
        let folder = Folder::with(&[]);
        let mut judge = folder.judge("gradebook --time-limit 50 --csv notas.csv");
        report(judge.args(entries(&class.join("lista"))).arg(class.join("entregas")));

        let expected = fs::read_to_string(class.join("marks.csv")).unwrap();
        assert_eq!(marks(&folder.read("notas.csv")), expected, "{}", class.display());
    }
}

/// Each exercise has its name, its operator, and the points of its two groups.
const EXERCISES: [(&str, &str, [u32; 2]); 3] =
    [("1-soma", "+", [1, 9]), ("2-produto", "*", [70, 30]), ("ex3", "-", [20, 20])];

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

/// The first group of an exercise has three different answers, and no two exercises share one.
fn random_list(random: &mut Random) -> Folder {
    let folder = Folder::with(&[]);
    for (group, a, b) in [(1, 7, 5), (1, 6, 3), (1, 5, 1), (2, 9, 4)] {
        for ((name, ..), answer) in EXERCISES.iter().zip([a + b, a * b, a - b]) {
            folder.write(format!("{name}/{group}/{a}.in"), format!("{a} {b}"));
            folder.write(format!("{name}/{group}/{a}.out"), answer.to_string());
        }
    }
    for (name, _, [first, second]) in EXERCISES {
        let weight = random.pick(&["0.5", "1", "7"]);
        let rules = format!("--points {first},{second}\n--weight {weight}");
        folder.write(format!("{name}/judge.options"), rules);
    }
    folder
}

/// A program is right, partly right, constant or broken. It gives its exercise only if it is right.
fn random_program(random: &mut Random) -> (String, Option<usize>) {
    let exercise = random.below(EXERCISES.len());
    let operator = EXERCISES[exercise].1;
    match random.below(5) {
        0 | 1 => (format!("combine {operator}"), Some(exercise)),
        2 => (format!("combine {operator} 8"), None),
        3 => ("say 12".into(), None),
        _ => ("broken".into(), None),
    }
}

/// Each student has the files of the one before, and one more. The last has only constants.
#[test]
fn one_more_file_never_lowers_the_grade_and_a_constant_earns_nothing() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let folder = random_list(&mut random);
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
        for (name, constant) in [("a", 13), ("b", 36), ("c", 5)] {
            folder.write(format!("turma/t/{name}.py"), format!("say {constant}"));
        }

        let line = "gradebook 1-soma 2-produto ex3 turma --out-of 10000 --csv notas.csv";
        report(&mut folder.judge_actors(line));

        let table = folder.read("notas.csv");
        let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split(',').collect()).collect();
        assert_eq!(rows[6][..7], ["t", "", "", "", "", "0", ""], "seed {seed}");
        let mut earlier_grade = 0.0;
        for (student, row) in rows[..6].iter().enumerate() {
            for (exercise, (.., [first, second])) in EXERCISES.iter().enumerate() {
                let is_solved = solved_by_newest[..=student].contains(&Some(exercise));
                let is_full = row[2 + exercise] == (first + second).to_string();
                assert_eq!(is_full, is_solved, "seed {seed}");
            }
            let grade = row[6].parse().unwrap_or(0.0);
            assert!(grade >= earlier_grade, "seed {seed}");
            earlier_grade = grade;
        }
    }
}
