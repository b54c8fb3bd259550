//! The solvers against naive models, on inputs that are clean, oddly written or damaged.

use crate::support::model::{self, Data};
use crate::support::random::Random;
use crate::support::sample::{self, PROBLEMS};
use crate::support::solve;
use gabarito::input::Reader;
use gabarito::problems::zombies::{self, Map, Move};
use std::panic;

const SEEDS: u64 = 3000;

/// Runs `check` on random data for each problem and seed.
fn for_each_sample(check: impl Fn(&str, u64, Data, Random)) {
    for problem in PROBLEMS {
        for seed in 0..SEEDS {
            let mut random = Random::new(seed);
            check(problem, seed, sample::data(problem, &mut random), random);
        }
    }
}

fn assert_matches_model(problem: &str, seed: u64, data: &Data) {
    let input = sample::clean(problem, data);
    let expected = Ok(model::answer(problem, data, None).unwrap());
    assert_eq!(solve(problem, Reader::new(input.as_bytes())), expected, "seed {seed}:\n{input}");
}

#[test]
fn clean_inputs_match_the_model() {
    for_each_sample(|problem, seed, data, _| assert_matches_model(problem, seed, &data));
}

#[test]
fn battle_matches_the_model_on_every_pattern_of_equalities() {
    // Four values in four places make every pattern, in every order.
    for pattern in 0..256 {
        let values = [1, 4, 16, 64].map(|place| [1, 2, 99, 100][pattern / place % 4]);
        let data = Data { rows: vec![values.into()], moves: String::new() };
        assert_matches_model("battle", pattern as u64, &data);
    }
}

#[test]
fn a_walk_defined_in_code_matches_the_model() {
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let mut data = sample::data("zombies", &mut random);
        // This one may leave the map.
        data.moves.push(random.pick(&['A', 'D', 'W', 'S']));
        let rows: Vec<Vec<u8>> =
            data.rows.iter().map(|row| row.iter().map(|&n| n as u8).collect()).collect();
        let map = Map::new(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>()).unwrap();
        let step =
            |letter| [Move::Left, Move::Right, Move::Up, Move::Down]["ADWS".find(letter).unwrap()];
        let joe = zombies::walk(map, &data.moves.chars().map(step).collect::<Vec<_>>());
        let expected = model::answer("zombies", &data, None);
        assert_eq!(joe.map(|joe| joe.to_string()), expected, "seed {seed}: {data:?}");
    }
    for bad in [&[][..], &[&[][..]], &[&[0, 0], &[0]], &[&[33]]] {
        assert_eq!(Map::new(bad), None);
    }
}

#[test]
fn forms_and_chunks_do_not_change_the_answer() {
    for_each_sample(|problem, seed, data, mut random| {
        let input = sample::in_mixed_forms(problem, &data, &mut random);
        let expected = Ok(model::answer(problem, &data, None).unwrap());
        let context = format!("seed {seed}: {}", input.escape_ascii());
        assert_eq!(solve(problem, Reader::new(&input[..])), expected, "{context}");
        assert_eq!(solve(problem, Reader::new(random.chunks(&input))), expected, "{context}");
    });
}

#[test]
fn damage_gives_an_answer_or_a_positioned_error() {
    for_each_sample(|problem, seed, data, mut random| {
        let mut input = if random.one_in(2) {
            sample::clean(problem, &data).into_bytes()
        } else {
            sample::in_mixed_forms(problem, &data, &mut random)
        };
        for _ in 0..=random.below(3) {
            damage(&mut input, &mut random);
        }
        let context = format!("{problem}, seed {seed}: {}", input.escape_ascii());
        let result =
            panic::catch_unwind(|| solve(problem, Reader::new(&input[..]))).expect(&context);
        // Short reads cut the bulk loops off, so this checks them against the plain ones.
        assert_eq!(solve(problem, Reader::new(random.chunks(&input))), result, "{context}");
        if let Err(error) = result {
            let line = error.strip_prefix("line ").and_then(|rest| rest.split([',', ':']).next());
            let lines = 1 + input.iter().filter(|byte| b"\r\n".contains(byte)).count();
            let is_in_input =
                line.and_then(|n| n.parse().ok()).is_some_and(|n| (1..=lines).contains(&n));
            assert!(is_in_input && !error.contains(char::is_control), "{context}\n{error}");
        }
    });
}

fn damage(input: &mut Vec<u8>, random: &mut Random) {
    let place = random.below(input.len() + 1);
    let any_byte = random.below(256) as u8;
    let byte = if random.one_in(2) { any_byte } else { random.pick(b"0123[],; \n\r\"-.:/AD") };
    match random.below(4) {
        0 => input.truncate(place),
        _ if place == input.len() => input.push(byte),
        1 => input.insert(place, byte),
        2 => input[place] = byte,
        _ => drop(input.remove(place)),
    }
}
