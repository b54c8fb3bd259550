//! `zombies --explain`: the map with Joe's path, what happened on it, and the totals.

use super::Rules;
use super::trail::{Event, Point, Spot, Trail};
use super::walls::{Maze, Tile};
use crate::cli::show;
use crate::input::{Error, Reader};
use crate::problems::zombies::read::{follow_moves, read_map};
use crate::problems::zombies::rules::{BITE, Cell, Joe, Move};
use std::io::Read;

const LEGEND: &str = "\
. empty   $ coin   ($) coin taken   Z zombie   Z2 bit twice   # wall
Joe starts at x=0, y=0, follows the arrows, and ends in [ ].
";

/// What is drawn between two cells, by the way in which Joe went.
struct Arrows {
    forward: char,
    back: char,
    both: char,
}

const HORIZONTAL: Arrows = Arrows { forward: '→', back: '←', both: '↔' };
const VERTICAL: Arrows = Arrows { forward: '↓', back: '↑', both: '↕' };

/// Answers a walk, and draws it.
pub(super) fn solve(reader: &mut Reader<impl Read>, rules: Rules) -> Result<Joe, Error> {
    match rules {
        Rules::Plain => {
            let mut map = read_map(reader)?;
            let trail = Trail::new(map.width, map.height, |index| Tile::Floor(map.cells[index]));
            follow_and_draw(reader, trail, |joe, step| joe.step(&mut map, step))
        }
        Rules::Walls => {
            let mut maze = Maze::read(reader)?;
            let trail = Trail::new(maze.width, maze.height, |index| maze.tiles[index]);
            follow_and_draw(reader, trail, |joe, step| Some(maze.step(joe, step)))
        }
    }
}

fn follow_and_draw(
    reader: &mut Reader<impl Read>,
    mut trail: Trail,
    mut make_move: impl FnMut(Joe, Move) -> Option<Joe>,
) -> Result<Joe, Error> {
    let joe = follow_moves(reader, |joe, step| {
        let moved = make_move(joe, step)?;
        trail.record(moved);
        Some(moved)
    })?;
    show(&format!("{}\n{LEGEND}\n{}", draw_map(&trail), narrate(&trail)));
    Ok(joe)
}

/// Lines of cells alternate with lines of vertical arrows.
fn draw_map(trail: &Trail) -> String {
    let width = trail.spots[0].len();
    let height = trail.spots.len();
    let mut picture = line_of_columns(width);
    for y in 0..height {
        if y > 0 {
            picture += &line_of_arrows_above(trail, y);
        }
        picture += &line_of_cells(trail, y);
    }
    if width < trail.map_width || height < trail.map_height {
        picture += &format!(
            "\nOnly the top left is drawn: {height} of {} rows, {width} of {} columns.\n",
            trail.map_height, trail.map_width
        );
    }
    picture
}

fn line_of_columns(width: usize) -> String {
    let mut columns = String::new();
    for x in 0..width {
        columns += &format!("{:^5}  ", format!("x={x}"));
    }
    line("", &columns)
}

fn line_of_arrows_above(trail: &Trail, y: usize) -> String {
    let mut columns = String::new();
    for x in 0..trail.spots[y].len() {
        columns += &format!("{:^5}  ", arrow(trail, (x, y - 1), (x, y), &VERTICAL));
    }
    line("", &columns)
}

fn line_of_cells(trail: &Trail, y: usize) -> String {
    let mut columns = String::new();
    for (x, &spot) in trail.spots[y].iter().enumerate() {
        let mut symbol = symbol(spot);
        if x == trail.joe.x && y == trail.joe.y {
            symbol = format!("[{symbol}]");
        }
        columns += &format!("{symbol:^5}{} ", arrow(trail, (x, y), (x + 1, y), &HORIZONTAL));
    }
    line(&format!("y={y}"), &columns)
}

fn line(label: &str, columns: &str) -> String {
    let text = format!("{label:<5}{columns}");
    format!("{}\n", text.trim_end())
}

fn symbol(spot: Spot) -> String {
    let Tile::Floor(cell) = spot.tile else { return "#".into() };
    match (cell, spot.visits) {
        (Cell::Empty, _) => ".".into(),
        (Cell::Coin, 0) => "$".into(),
        (Cell::Coin, _) => "($)".into(),
        (Cell::Zombie, 0) => "Z".into(),
        (Cell::Zombie, bites @ 1..=9) => format!("Z{bites}"),
        (Cell::Zombie, _) => "Z9+".into(),
    }
}

fn arrow(trail: &Trail, first: Point, second: Point, arrows: &Arrows) -> char {
    let went_forward = trail.steps.contains(&(first, second));
    let went_back = trail.steps.contains(&(second, first));
    match (went_forward, went_back) {
        (true, true) => arrows.both,
        (true, false) => arrows.forward,
        (false, true) => arrows.back,
        (false, false) => ' ',
    }
}

fn narrate(trail: &Trail) -> String {
    let mut text: String = trail.events.iter().map(describe).collect();
    if trail.events_left_out > 0 {
        text += &format!("... and {} more\n", trail.events_left_out);
    }
    let Joe { x, y, coins, life } = trail.joe;
    let full_life = Joe::AT_START.life;
    let bites = (full_life - life) / BITE;
    let moves = trail.moves;
    text += &format!("Moves: {moves}, ending at x={x}, y={y}. Coins: {coins}. Bites: {bites}.\n");
    text += &format!("Life: {full_life} - {BITE} x {bites} = {life}.\n");
    text
}

fn describe(event: &Event) -> String {
    let Event { move_number, before, after } = *event;
    let Joe { x, y, coins, life } = after;
    let place = if (x, y) == (before.x, before.y) { "is blocked, stays at" } else { "reaches" };
    let effect = if coins > before.coins {
        format!(": takes coin {coins}")
    } else if life < before.life {
        format!(": bitten, life {life}")
    } else {
        String::new()
    };
    format!("move {move_number} {place} x={x}, y={y}{effect}\n")
}
