//! The contest entry: it reads only the statement's format.

use super::rules::{Monster, Outcome, TYPES, fight};
use std::io::{self, Read};
use std::process;

fn solve() -> Option<Outcome> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).ok()?;
    let types: Result<Vec<u8>, _> = input.split_whitespace().map(str::parse).collect();
    let types = types.ok()?;
    if types.len() != 4 || !types.iter().all(|value| TYPES.contains(value)) {
        return None;
    }
    let first = Monster { attack: types[0], defence: types[1] };
    let second = Monster { attack: types[2], defence: types[3] };
    Some(fight(first, second))
}

fn main() {
    match solve() {
        Some(outcome) => print!("{}", outcome),
        None => {
            eprintln!("the input must be four whole numbers from 1 to 100");
            process::exit(1);
        }
    }
}
