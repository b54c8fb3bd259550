//! The rule, on made-up results. Every exercise has four cases, each with another answer.

use super::*;
use crate::grade::{Merit, Trial};
use crate::program::Recipe;
use crate::random::Random;
use crate::students::{ExerciseName, ProgramKind, Student, StudentProgram};

const CASES: usize = 4;
const NAMES: [&str; 4] = ["zero", "one", "two", "three"];

/// A program, with the number of cases that it would pass in each exercise.
#[derive(Clone, Debug)]
struct Program {
    named: Vec<usize>,
    passes: Vec<usize>,
    kind: ProgramKind,
}

/// What a case is worth in each exercise, and how many times that exercise counts.
#[derive(Debug)]
struct Scale {
    points: [u64; 4],
    weights: [u32; 4],
}

const EVEN: Scale = Scale { points: [1; 4], weights: [1; 4] };

fn program(named: &[usize], passes: &[usize]) -> Program {
    Program { named: named.into(), passes: passes.into(), kind: ProgramKind::Own }
}

/// Plays both phases. It gives the pairs that were tried, and the one that counts for each exercise.
fn play(programs: &[Program], scale: &Scale) -> (Vec<Pair>, Vec<Option<Pair>>) {
    let mut student = Student::default();
    for Program { named, kind, .. } in programs {
        let words: Vec<_> = named.iter().map(|&exercise| NAMES[exercise]).collect();
        let name = format!("a {}.py", words.join(" ")).into();
        let recipe = Recipe::named("".as_ref(), &[]);
        student.programs.push(StudentProgram { name, needs: Vec::new(), kind: *kind, recipe });
    }
    let mut record =
        Record::new(&student, &NAMES.map(ExerciseName::new)[..programs[0].passes.len()]);
    for phase in [Phase::Named, Phase::Unsolved] {
        for pair in record.pairs_in(phase) {
            let passed = programs[pair.program].passes[pair.exercise];
            let mark = scale.points[pair.exercise] * passed as u64;
            let trial = Trial {
                outcome: Ok(Merit { mark, passed, cases: CASES }),
                votes: Vec::new(),
                failures: Vec::new(),
                earned: Vec::new(),
                linked: Vec::new(),
                right_answers: passed,
                early_limit: None,
                results: None,
            };
            record.add(pair, trial);
        }
    }
    record.decide(&scale.weights.map(Hundredths));
    (record.trials.keys().copied().collect(), record.chosen)
}

/// Writes the number of the program that counts for each exercise, or `-`.
fn chosen_on(scale: &Scale, programs: &[Program]) -> String {
    let number = |pair: &Option<Pair>| pair.map_or("-".into(), |pair| pair.program.to_string());
    play(programs, scale).1.iter().map(number).collect()
}

fn chosen(programs: &[Program]) -> String {
    chosen_on(&EVEN, programs)
}

#[test]
fn a_program_counts_by_proof_by_name_or_by_evidence() {
    assert_eq!(chosen(&[program(&[0], &[0, 4]), program(&[1], &[4, 0])]), "10");
    assert_eq!(chosen(&[program(&[0], &[0, 2])]), "0-");
    assert_eq!(chosen(&[program(&[], &[0])]), "0");
    assert_eq!(chosen(&[program(&[], &[2, 2])]), "--");
    assert_eq!(chosen(&[program(&[], &[2, 3])]), "-0");
    assert_eq!(chosen(&[program(&[0], &[4, 0]), program(&[0], &[2, 3])]), "01");
}

#[test]
fn a_program_that_solves_what_it_names_stays_there() {
    let second_is_worth_more = Scale { points: [1, 9, 1, 1], ..EVEN };
    assert_eq!(chosen_on(&second_is_worth_more, &[program(&[0], &[4, 4])]), "0-");
    assert_eq!(chosen(&[program(&[0, 1], &[4, 4])]), "00");
    assert_eq!(chosen(&[program(&[], &[4, 4])]), "0-");
}

#[test]
fn the_others_go_where_the_grade_is_highest() {
    let only = [program(&[], &[4, 3])];
    assert_eq!(chosen(&only), "0-");
    assert_eq!(chosen_on(&Scale { points: [1, 2, 1, 1], ..EVEN }, &only), "-0");
    assert_eq!(chosen_on(&Scale { weights: [1, 2, 1, 1], ..EVEN }, &only), "-0");
    let chain = [program(&[], &[4, 4, 0]), program(&[], &[0, 4, 4]), program(&[], &[4, 0, 0])];
    assert_eq!(chosen(&chain), "201");
}

#[test]
fn the_name_wins_a_tie_unless_it_is_that_of_a_test() {
    let same_points = Scale { points: [3, 4, 1, 1], ..EVEN };
    assert_eq!(chosen_on(&same_points, &[program(&[1], &[4, 3])]), "-0");
    assert_eq!(chosen(&[program(&[], &[3, 0]), program(&[0], &[3, 0])]), "1-");
    let test = Program { kind: ProgramKind::Test, ..program(&[0], &[0]) };
    assert_eq!(chosen(&[test, program(&[], &[0])]), "1");
}

#[test]
fn beside_a_program_that_is_named_for_the_only_exercise_another_needs_evidence() {
    assert_eq!(chosen(&[program(&[0], &[0]), program(&[], &[2])]), "0");
    assert_eq!(chosen(&[program(&[0], &[0]), program(&[], &[3])]), "1");
    assert_eq!(chosen(&[program(&[], &[0]), program(&[], &[1])]), "1");
}

#[test]
fn a_helper_gets_no_zero() {
    let helper = |passes| Program { kind: ProgramKind::Helper, ..program(&[0], &[passes, 0]) };
    assert_eq!([chosen(&[helper(0)]), chosen(&[helper(1)])], ["--", "0-"]);
}

#[test]
fn the_second_phase_is_only_for_what_is_unsolved() {
    let programs = [program(&[0], &[4, 0, 0]), program(&[1], &[0, 1, 0]), program(&[], &[0; 3])];
    let tried = play(&programs, &EVEN).0;
    let tried: Vec<_> = tried.iter().map(|pair| (pair.program, pair.exercise)).collect();
    assert_eq!(tried, [(0, 0), (1, 1), (1, 2), (2, 1), (2, 2)]);
}

/// A program is written for one exercise, and may pass a few cases of the others by chance.
fn random_program(random: &mut Random, exercises: usize) -> Program {
    let mut passes: Vec<_> = (0..exercises).map(|_| random.pick(&[0, 0, 1, 3, 3])).collect();
    passes[random.below(exercises)] = random.pick(&[0, 2, 3, CASES, CASES]);
    let mut named = Vec::new();
    for exercise in 0..exercises {
        if random.one_in(3) {
            named.push(exercise);
        }
    }
    program(&named, &passes)
}

/// Tries every way to give the programs out, and gives the highest grade.
fn naive_grade(programs: &[Program], taken: &[usize], scale: &Scale, all_count: bool) -> u64 {
    let Some((first, rest)) = programs.split_first() else { return 0 };
    let worth = |exercise: usize| {
        first.passes[exercise] as u64 * scale.points[exercise] * u64::from(scale.weights[exercise])
    };
    let mut own = first.named.clone();
    own.retain(|&exercise| first.passes[exercise] == CASES);
    let mut best = naive_grade(rest, taken, scale, all_count);
    if !own.is_empty() {
        let mut gain = 0;
        for &exercise in &own {
            if !taken.contains(&exercise) {
                gain += worth(exercise);
            }
        }
        return best.max(gain + naive_grade(rest, &[taken, &own].concat(), scale, all_count));
    }
    for (exercise, &passed) in first.passes.iter().enumerate() {
        let may_count = passed >= 3 || first.named.contains(&exercise) || all_count;
        if may_count && !taken.contains(&exercise) {
            let now_taken = [taken, &[exercise]].concat();
            let grade = worth(exercise) + naive_grade(rest, &now_taken, scale, all_count);
            best = best.max(grade);
        }
    }
    best
}

#[test]
fn no_other_choice_gives_a_higher_grade() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let exercises = 1 + random.below(4);
        let points = [0; 4].map(|_| random.pick(&[1, 2, 7]));
        let scale = Scale { points, weights: [0; 4].map(|_| random.pick(&[1, 1, 3])) };
        let count = 1 + random.below(5);
        let programs: Vec<_> = (0..count).map(|_| random_program(&mut random, exercises)).collect();

        let mut grade = 0;
        for Pair { program, exercise } in play(&programs, &scale).1.into_iter().flatten() {
            let mark = programs[program].passes[exercise] as u64 * scale.points[exercise];
            grade += mark * u64::from(scale.weights[exercise]);
        }

        let all_count = exercises == 1 && programs.iter().all(|program| program.named.is_empty());
        assert_eq!(
            grade,
            naive_grade(&programs, &[], &scale, all_count),
            "seed {seed}: {programs:?} {scale:?}"
        );
    }
}
