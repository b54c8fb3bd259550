//! The contest entry: it reads only the statement's format.

use super::rules::{Board, SIDE, count};
use std::io::{self, Read};
use std::process;

fn read_board() -> Option<Board> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).ok()?;
    let words: Vec<&str> = input.split_whitespace().collect();
    let words = Some(words).filter(|words| words.len() == SIDE * SIDE)?;
    let mut codes = [[0; SIDE]; SIDE];
    for (square, word) in words.iter().enumerate() {
        codes[square / SIDE][square % SIDE] = word.parse().ok()?;
    }
    Board::new(codes)
}

fn main() {
    let board = read_board().unwrap_or_else(|| {
        eprintln!("the input must be 64 whole numbers from 0 to 6");
        process::exit(1)
    });
    print!("{}", count(&board));
}
