//! `zombies --explain`: the map with Joe's path, what happened on it, and the totals.

use super::trail::{Event, Spot, Trail};
use super::walls::Walls;
use crate::cli::Explained;
use crate::input::{Error, Reader};
use crate::problems::zombies::{BITE, Cell, Course, FULL_LIFE, Joe, Point, Rules};
use crate::problems::zombies::{follow_moves, read_map};
use std::io::Read;

const LEGEND: &str = "\
. empty   $ coin   ($) coin taken   Z zombie   Z2 bit twice   # wall
Joe starts at x=0, y=0, follows the arrows, and ends in [ ].
";

/// Answers a walk, and draws it.
pub fn solve(reader: &mut Reader<impl Read>) -> Result<Explained<Joe>, Error> {
    solve_under(&Course, reader)
}

/// Answers a walk among walls, and draws it.
pub fn solve_with_walls(reader: &mut Reader<impl Read>) -> Result<Explained<Joe>, Error> {
    solve_under(&Walls, reader)
}

fn solve_under(
    rules: &impl Rules,
    reader: &mut Reader<impl Read>,
) -> Result<Explained<Joe>, Error> {
    let map = read_map(rules, reader)?;
    let mut trail = Trail::new(&map);
    let joe = follow_moves(rules, reader, map, |met, joe| trail.record(met, joe))?;
    Ok((joe, Some(format!("{}\n{LEGEND}\n{}", draw_map(&trail), narrate(&trail)))))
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
    match (spot.cell, spot.visits) {
        (Cell::Empty, _) => ".".into(),
        (Cell::Wall, _) => "#".into(),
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
    let bites = (FULL_LIFE - life) / BITE;
    text + &format!(
        "Moves: {}, ending at x={x}, y={y}. Coins: {coins}. Bites: {bites}.\n\
         Life: {FULL_LIFE} - {BITE} x {bites} = {life}.\n",
        trail.moves
    )
}

fn describe(event: &Event) -> String {
    let Joe { x, y, coins, life } = event.joe;
    let place = if event.blocked { "is blocked, stays at" } else { "reaches" };
    let effect = match event.met {
        Cell::Coin => format!(": takes coin {coins}"),
        Cell::Zombie => format!(": bitten, life {life}"),
        Cell::Empty | Cell::Wall => String::new(),
    };
    format!("move {} {place} x={x}, y={y}{effect}\n", event.move_number)
}
