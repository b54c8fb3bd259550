//! The contest entry: it reads only the statement's format.

use super::rules::{Monster, Outcome, TYPES, fight};
use std::io::{self, Read};
use std::process;

fn solve(input: &str) -> Option<Outcome> {
    let mut words = input.split_whitespace();
    let mut value = || words.next()?.parse().ok().filter(|value| TYPES.contains(value));
    let first = Monster { attack: value()?, defence: value()? };
    let second = Monster { attack: value()?, defence: value()? };
    if words.next().is_none() { Some(fight(first, second)) } else { None }
}

fn main() {
    let mut input = String::new();
    match io::stdin().read_to_string(&mut input).ok().and_then(|_| solve(&input)) {
        Some(outcome) => print!("{}", outcome),
        None => {
            eprintln!("the input must be four whole numbers from 1 to 100");
            process::exit(1);
        }
    }
}
