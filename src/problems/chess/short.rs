//! The contest entry: it reads only the statement's format.

use super::rules::{Board, SIDE, count};
use std::io::{self, Read};
use std::process;

fn read_board() -> Option<Board> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).ok()?;
    let mut words = input.split_whitespace();
    let mut codes = [[0; SIDE]; SIDE];
    for code in codes.iter_mut().flatten() {
        *code = words.next()?.parse().ok()?;
    }
    Board::new(codes).filter(|_| words.next().is_none())
}

fn main() {
    let board = read_board().unwrap_or_else(|| {
        eprintln!("the input must be 64 whole numbers from 0 to 6");
        process::exit(1)
    });
    print!("{}", count(&board));
}
