//! The rules of the choice, on made-up results. Every exercise has four cases.

use super::*;
use crate::random::Random;

const CASES: usize = 4;

/// A program, with the number of cases that it would pass in each exercise.
#[derive(Clone, Debug)]
struct Program {
    named: Vec<usize>,
    passes: Vec<usize>,
    kind: ProgramKind,
}

fn program(named: &[usize], passes: &[usize]) -> Program {
    Program { named: named.into(), passes: passes.into(), kind: ProgramKind::Own }
}

/// Plays all the rounds. The last exercise of three has answers that repeat, and so no evidence.
fn play(programs: &[Program]) -> Choice {
    let exercises = programs[0].passes.len();
    let mut choice = Choice { candidates: Vec::new(), exercises, findings: BTreeMap::new() };
    for Program { named, kind, .. } in programs {
        choice.candidates.push(Candidate { named: named.clone(), kind: *kind });
    }
    for round in ROUNDS {
        for trial in choice.trials(round) {
            let passed = programs[trial.program].passes[trial.exercise];
            let merit = Merit { mark: (100 * passed / CASES) as u64, passed, cases: CASES };
            let has_evidence = passed > 0 && trial.exercise != 2;
            if round != Round::Proof || passed == CASES {
                choice.findings.insert(trial, Finding { merit: Some(merit), has_evidence });
            }
        }
    }
    choice
}

/// Writes the number of the program that counts for each exercise, or `-`.
fn chosen(programs: &[Program]) -> String {
    let mut text = String::new();
    for chosen in play(programs).decide() {
        match chosen {
            Some(chosen) => text += &chosen.trial.program.to_string(),
            None => text += "-",
        }
    }
    text
}

#[test]
fn proof_comes_before_a_name() {
    assert_eq!(chosen(&[program(&[0], &[0, 4]), program(&[1], &[4, 0])]), "10");
    assert_eq!(chosen(&[program(&[0], &[3, 4])]), "-0");
    assert_eq!(chosen(&[program(&[0], &[0, 0]), program(&[], &[4, 0])]), "1-");
}

#[test]
fn a_name_counts_even_with_a_zero_and_only_where_the_program_does_best() {
    assert_eq!(chosen(&[program(&[0], &[0, 3])]), "0-");
    assert_eq!(chosen(&[program(&[0, 1], &[2, 3])]), "-0");
    assert_eq!(chosen(&[program(&[], &[0])]), "0");
    assert_eq!(chosen(&[program(&[0], &[1, 0]), program(&[0], &[2, 0])]), "1-");
}

#[test]
fn a_nameless_program_needs_evidence_where_it_does_best() {
    assert_eq!(chosen(&[program(&[], &[1, 2, 0])]), "-0-");
    assert_eq!(chosen(&[program(&[], &[0, 0, 3])]), "---");
    assert!(play(&[program(&[], &[0, 0, 3])]).has_no_place(0));

    let second_version = [program(&[0], &[4, 0, 0]), program(&[], &[3, 1, 0])];
    assert_eq!(chosen(&second_version), "0--");
    assert!(!play(&second_version).has_no_place(1));
}

#[test]
fn one_program_earns_one_mark_unless_it_solves_several_that_it_names() {
    assert_eq!(chosen(&[program(&[0, 1], &[4, 4])]), "00");
    assert_eq!(chosen(&[program(&[0], &[4, 4])]), "0-");
    assert_eq!(chosen(&[program(&[], &[4, 4])]), "0-");
}

#[test]
fn a_program_that_could_take_either_of_two_fills_a_gap() {
    assert_eq!(chosen(&[program(&[], &[4, 4]), program(&[], &[4, 0])]), "10");
    assert_eq!(chosen(&[program(&[], &[2, 2]), program(&[0], &[0, 0])]), "10");
    let chain = [program(&[], &[4, 4, 0]), program(&[], &[0, 4, 4]), program(&[], &[4, 0, 0])];
    assert_eq!(chosen(&chain), "201");
}

#[test]
fn a_test_loses_a_tie_and_a_helper_gets_no_zero() {
    let test = Program { kind: ProgramKind::Test, ..program(&[0], &[0]) };
    assert_eq!(chosen(&[test, program(&[], &[0])]), "1");
    let helper = |passes| Program { kind: ProgramKind::Helper, ..program(&[0], &[passes, 0]) };
    assert_eq!([chosen(&[helper(0)]), chosen(&[helper(1)])], ["--", "0-"]);
}

#[test]
fn nothing_more_is_tried_once_the_names_have_solved_everything() {
    let programs = [program(&[0], &[4, 0]), program(&[1], &[0, 4]), program(&[], &[4, 4])];
    assert_eq!(play(&programs).findings.len(), 2);
}

/// A program is written for one exercise, and may pass a few cases of the others by chance.
fn random_program(random: &mut Random, exercises: usize) -> Program {
    let mut passes: Vec<_> = (0..exercises).map(|_| random.pick(&[0, 0, 0, 1, 3])).collect();
    passes[random.below(exercises)] = random.pick(&[0, 2, 3, CASES, CASES]);
    let named = (0..exercises).filter(|_| random.one_in(3)).collect();
    let kind =
        random.pick(&[ProgramKind::Own, ProgramKind::Own, ProgramKind::Test, ProgramKind::Helper]);
    Program { named, passes, kind }
}

/// Gives the cases passed in each exercise by the program that counts.
fn marks(programs: &[Program]) -> Vec<usize> {
    let passed = |Chosen { trial, .. }| programs[trial.program].passes[trial.exercise];
    play(programs).decide().into_iter().map(|chosen| chosen.map_or(0, passed)).collect()
}

#[test]
fn another_program_never_costs_marks_and_a_right_one_always_gets_them() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let exercises = 1 + random.below(4);
        let mut programs = vec![random_program(&mut random, exercises)];
        for _ in 0..6 {
            let before: usize = marks(&programs).iter().sum();
            let place = random.below(programs.len() + 1);
            programs.insert(place, random_program(&mut random, exercises));
            let after = marks(&programs);
            assert!(after.iter().sum::<usize>() >= before, "seed {seed}: {programs:?}");
            for (exercise, mark) in after.into_iter().enumerate() {
                let is_solved = programs.iter().any(|program| program.passes[exercise] == CASES);
                assert_eq!(mark == CASES, is_solved, "seed {seed}: {programs:?}");
            }
        }
    }
}
