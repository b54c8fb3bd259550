//! The contest entry: it reads only the format of the course's own program.

use super::rules::{Joe, Map, Move, walk};
use std::io::{self, Read};
use std::process;

/// Reads `[[0,11],[22,0]]`. With its outer `[[` and `]]` cut off, `],[` separates the rows.
fn read_map(line: &str) -> Option<Map> {
    let list = line.replace(' ', "");
    let inside = list.get(2..list.rfind("]]")?)?;
    // On pieces this short, a list of separators is faster than a plain `','`.
    let read_row = |row: &str| row.split(&[','][..]).map(|code| code.parse().ok()).collect();
    let rows: Vec<Vec<u8>> = inside.split("],[").map(read_row).collect::<Option<_>>()?;
    let rows: Vec<&[u8]> = rows.iter().map(Vec::as_slice).collect();
    if list.starts_with("[[") { Map::new(&rows) } else { None }
}

fn solve() -> Result<Joe, &'static str> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).map_err(|_| "the input must be text")?;
    let mut lines = input.lines().map(str::trim);
    let map = lines.next().and_then(read_map).ok_or("line 1 must list rows of 0, 11 and 22")?;
    let moves: Option<Vec<Move>> = lines.flat_map(str::chars).map(Move::from_letter).collect();
    let moves = moves.ok_or("each move must be A, D, W or S")?;
    walk(map, &moves).ok_or("a move leaves the map")
}

fn main() {
    match solve() {
        Ok(joe) => print!("{}", joe),
        Err(mistake) => {
            eprintln!("{}", mistake);
            process::exit(1);
        }
    }
}
