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
    let joe =
        follow_moves(reader, |joe, step| make_move(joe, step).inspect(|&joe| trail.record(joe)))?;
    show(&format!("{}\n{LEGEND}\n{}", draw_map(&trail), narrate(&trail)));
    Ok(joe)
}

/// Lines of cells alternate with lines of vertical arrows.
fn draw_map(trail: &Trail) -> String {
    let (width, height) = (trail.spots[0].len(), trail.spots.len());
    let line = |label: String, column: &dyn Fn(usize) -> String| {
        let text = format!("{label:<5}{}", (0..width).map(column).collect::<String>());
        format!("{}\n", text.trim_end())
    };
    let mut picture = line(String::new(), &|x| format!("{:^5}  ", format!("x={x}")));
    for (y, row) in trail.spots.iter().enumerate() {
        if y > 0 {
            let vertical = |x| arrow(trail, (x, y - 1), (x, y), ['↓', '↑', '↕']);
            picture += &line(String::new(), &|x| format!("{:^5}  ", vertical(x)));
        }
        picture += &line(format!("y={y}"), &|x| {
            let mut symbol = symbol(row[x]);
            if (x, y) == (trail.joe.x, trail.joe.y) {
                symbol = format!("[{symbol}]");
            }
            format!("{symbol:^5}{} ", arrow(trail, (x, y), (x + 1, y), ['→', '←', '↔']))
        });
    }
    let (full_width, full_height) = (trail.map_width, trail.map_height);
    if (width, height) != (full_width, full_height) {
        picture += &format!(
            "\nOnly the top left is drawn: {height} of {full_height} rows, \
             {width} of {full_width} columns.\n"
        );
    }
    picture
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

fn arrow(trail: &Trail, a: Point, b: Point, [forward, back, both]: [char; 3]) -> char {
    match (trail.steps.contains(&(a, b)), trail.steps.contains(&(b, a))) {
        (true, true) => both,
        (true, false) => forward,
        (false, true) => back,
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
    text + &format!(
        "Moves: {}, ending at x={x}, y={y}. Coins: {coins}. Bites: {bites}.\n\
         Life: {full_life} - {BITE} x {bites} = {life}.\n",
        trail.moves
    )
}

fn describe(event: &Event) -> String {
    let Event { move_number, before, after: Joe { x, y, coins, life } } = *event;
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
