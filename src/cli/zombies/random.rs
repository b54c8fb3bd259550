//! `zombies --random`: a map that is seldom square, and a walk that often turns back.

use super::Rules;
use super::walls::{Maze, Tile};
use crate::cli::random::Random;
use crate::problems::zombies::read::WALL_CODE;
use crate::problems::zombies::rules::{Cell, Joe, Move};

/// Opposite moves are next to each other.
const LETTERS: [char; 4] = ['A', 'D', 'W', 'S'];

/// Size 1 is one cell and no moves. Size 100 has up to 14 rows and columns, and 349 moves.
pub(super) fn input(random: &mut Random, size: usize, rules: Rules) -> String {
    let mut maze = maze(random, size, rules);
    let code = |tile: &Tile| match *tile {
        Tile::Floor(cell) => (cell as u8).to_string(),
        Tile::Wall => WALL_CODE.to_string(),
    };
    let row = |row: &[Tile]| row.iter().map(code).collect::<Vec<_>>().join(",");
    let rows: Vec<_> = maze.tiles.chunks(maze.width).map(row).collect();
    format!("[[{}]]\n{}\n", rows.join("],["), walk(random, size, rules, &mut maze))
}

fn maze(random: &mut Random, size: usize, rules: Rules) -> Maze {
    let longest = size.min(2 + size / 8);
    let mut sides = || (1 + random.below(longest), 1 + random.below(longest));
    let tries = [sides(), sides(), sides()];
    let (width, height) = tries.into_iter().find(|(a, b)| a != b).unwrap_or(tries[0]);
    // Each map has more of one kind of cell, so some walks lose life fast.
    let kinds = [Cell::Empty, Cell::Coin, Cell::Zombie];
    let mix = [&kinds[..], &[random.pick(&kinds); 2]].concat();
    let mut tiles: Vec<_> = (0..width * height).map(|_| Tile::Floor(random.pick(&mix))).collect();
    if rules == Rules::Walls && tiles.len() > 1 {
        // Joe starts in the first cell, so that one stays free.
        for _ in 0..=random.below(tiles.len().div_ceil(4)) {
            let index = 1 + random.below(tiles.len() - 1);
            tiles[index] = Tile::Wall;
        }
    }
    Maze { tiles, width, height }
}

fn walk(random: &mut Random, size: usize, rules: Rules, maze: &mut Maze) -> String {
    let most = size - 1 + size * size / 40;
    let length = random.below(most + 1).max(random.below(most + 1));
    let (mut joe, mut letters, mut last) = (Joe::AT_START, String::new(), None);
    for _ in 0..length {
        let step = |index: usize| Move::from_letter(LETTERS[index]);
        let is_on_map = |step| joe.moved(step, maze.width, maze.height).is_some();
        let allowed: Vec<_> =
            (0..4).filter(|&it| rules == Rules::Walls || step(it).is_some_and(is_on_map)).collect();
        if allowed.is_empty() {
            break;
        }
        let back = last.map(|last| last ^ 1).filter(|_| random.one_in(5));
        let chosen = back.unwrap_or_else(|| random.pick(&allowed));
        joe = step(chosen).map_or(joe, |step| maze.step(joe, step));
        letters.push(LETTERS[chosen]);
        last = Some(chosen);
    }
    letters
}
