//! What the flags add. None of it is submitted to a judge.

pub mod battle_picture;
pub mod chess_picture;
pub mod dialogue;
pub mod piece_limits;
pub mod random_board;
mod trail;
pub mod walls;
pub mod zombies_picture;
