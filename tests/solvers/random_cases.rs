//! How the cases that are named `random-…` were made. Their answers are those of the model.

use crate::support::in_project;
use crate::support::model::{self, Data};
use crate::support::random::Random;
use crate::support::sample;
use std::fs;

const MOVES: usize = 4000;

/// Each is the rows and the columns of a map, and the letters from which its moves are drawn. Joe
/// would never reach the end of a long map if all four were as likely.
const MAPS: [(usize, usize, &str); 4] =
    [(13, 24, "ADWS"), (24, 13, "ADWS"), (3, 1100, "ADDDWS"), (1100, 3, "ADWSSS")];

const BOARDS: u64 = 4;
/// A chess set has this many pieces of each code, from 1 to 6.
const PIECE_LIMITS: [usize; 6] = [16, 4, 4, 4, 2, 2];

fn assert_is_case(problem: &str, name: &str, data: &Data) {
    let case = in_project("cases").join(problem).join(name);
    let read = |extension| fs::read_to_string(case.with_extension(extension)).unwrap();
    assert_eq!(read("in"), sample::clean(problem, data), "{case:?}");
    assert_eq!(Some(read("out")), model::answer(problem, data, None), "{case:?}");
}

#[test]
fn the_random_maps_come_from_their_seeds() {
    for (seed, (height, width, letters)) in (1..).zip(MAPS) {
        let mut random = Random::new(seed);
        let mut rows = vec![vec![0; width]; height];
        for cell in rows.iter_mut().flatten() {
            *cell = random.pick(&[0, 11, 11, 11, 22]);
        }
        let moves = walk(height, width, letters, &mut random);
        assert_is_case("zombies", &format!("random-{height}-by-{width}"), &Data { rows, moves });
    }
}

/// A move that would leave the map is drawn again.
fn walk(height: usize, width: usize, letters: &str, random: &mut Random) -> String {
    let mut moves = String::new();
    let mut x = 0;
    let mut y = 0;
    while moves.len() < MOVES {
        let letter = char::from(random.pick(letters.as_bytes()));
        match letter {
            'A' if x > 0 => x -= 1,
            'D' if x + 1 < width => x += 1,
            'W' if y > 0 => y -= 1,
            'S' if y + 1 < height => y += 1,
            _ => continue,
        }
        moves.push(letter);
    }
    moves
}

#[test]
fn the_random_boards_come_from_their_seeds() {
    for seed in 1..=BOARDS {
        let mut random = Random::new(seed);
        let mut rows = vec![vec![0; 8]; 8];
        let mut free_squares = Vec::from_iter(0..64);
        for (code, limit) in (1..).zip(PIECE_LIMITS) {
            for _ in 0..random.below(limit + 1) {
                let square = free_squares.remove(random.below(free_squares.len()));
                rows[square / 8][square % 8] = code;
            }
        }
        assert_is_case("chess", &format!("random-{seed}"), &Data { rows, moves: String::new() });
    }
}
