//! `zombies --random`: a map that is seldom square, and a walk that often turns back.

use super::Rules;
use super::walls::{Maze, Tile};
use crate::cli::random::{Random, USUAL_SIZE};
use crate::problems::zombies::read::WALL_CODE;
use crate::problems::zombies::rules::{Cell, Joe, Move};

/// Size 1 is one cell and no moves. Size 100 has up to 139 rows and columns, and 5,349 moves.
pub(super) fn input(random: &mut Random, size: usize, rules: Rules) -> String {
    let mut maze = maze(random, size, rules);
    let mut rows = Vec::new();
    for row in maze.tiles.chunks(maze.width) {
        let codes: Vec<_> = row.iter().map(|&tile| code_of(tile).to_string()).collect();
        rows.push(codes.join(","));
    }
    let letters: String = walk(random, size, rules, &mut maze).into_iter().map(letter_of).collect();
    format!("[[{}]]\n{letters}\n", rows.join("],["))
}

fn maze(random: &mut Random, size: usize, rules: Rules) -> Maze {
    let (width, height) = sides(random, size);
    // Each map has more of one kind of cell, so some walks lose life fast.
    let favourite = random.pick(&[Cell::Empty, Cell::Coin, Cell::Zombie]);
    let mix = [Cell::Empty, Cell::Coin, Cell::Zombie, favourite, favourite];
    let mut tiles = Vec::new();
    for _ in 0..width * height {
        tiles.push(Tile::Floor(random.pick(&mix)));
    }
    if rules == Rules::Walls && tiles.len() > 1 {
        let walls = 1 + random.below(tiles.len().div_ceil(4));
        for _ in 0..walls {
            // Joe starts in the first cell, so that one stays free.
            let index = 1 + random.below(tiles.len() - 1);
            tiles[index] = Tile::Wall;
        }
    }
    Maze { tiles, width, height }
}

/// Above the usual size, maps and walks grow faster, to catch a solution that assumes a size.
fn growth(size: usize) -> usize {
    size.saturating_sub(USUAL_SIZE).pow(2)
}

/// Draws three shapes, and takes the first that is no square, if there is one.
fn sides(random: &mut Random, size: usize) -> (usize, usize) {
    let longest = size.min(2 + size / 8) + growth(size) / 20;
    let mut shapes = Vec::new();
    for _ in 0..3 {
        let width = 1 + random.below(longest);
        let height = 1 + random.below(longest);
        shapes.push((width, height));
    }
    let oblong = shapes.iter().find(|(width, height)| width != height);
    *oblong.unwrap_or(&shapes[0])
}

fn walk(random: &mut Random, size: usize, rules: Rules, maze: &mut Maze) -> Vec<Move> {
    // The larger of two draws favours long walks.
    let most = size - 1 + size * size / 40 + 2 * growth(size);
    let first_draw = random.below(most + 1);
    let second_draw = random.below(most + 1);

    let mut joe = Joe::AT_START;
    let mut moves = Vec::new();
    // A walk by chance alone would never get far on a large map.
    let mut heads_for_far_corner = growth(size) > 0;
    for _ in 0..first_draw.max(second_draw) {
        let mut allowed = vec![Move::Left, Move::Right, Move::Up, Move::Down];
        if rules == Rules::Plain {
            allowed.retain(|&step| joe.moved(step, maze.width, maze.height).is_some());
        }
        if (joe.x + 1, joe.y + 1) == (maze.width, maze.height) {
            heads_for_far_corner = false;
        }
        if heads_for_far_corner && random.one_in(2) {
            allowed.retain(|&step| step == Move::Right || step == Move::Down);
        }
        if allowed.is_empty() {
            break;
        }
        let step = next_move(random, moves.last().copied(), &allowed);
        joe = maze.step(joe, step);
        moves.push(step);
    }
    moves
}

/// One move in five undoes the last, so that Joe meets the same cells again.
fn next_move(random: &mut Random, last: Option<Move>, allowed: &[Move]) -> Move {
    if let Some(last) = last {
        if random.one_in(5) {
            return opposite_of(last);
        }
    }
    random.pick(allowed)
}

fn opposite_of(step: Move) -> Move {
    match step {
        Move::Left => Move::Right,
        Move::Right => Move::Left,
        Move::Up => Move::Down,
        Move::Down => Move::Up,
    }
}

fn letter_of(step: Move) -> char {
    match step {
        Move::Left => 'A',
        Move::Right => 'D',
        Move::Up => 'W',
        Move::Down => 'S',
    }
}

fn code_of(tile: Tile) -> u8 {
    match tile {
        Tile::Floor(cell) => cell as u8,
        Tile::Wall => WALL_CODE,
    }
}
