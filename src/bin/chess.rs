//! Counts the pieces on a board.

use gabarito::cli;
use gabarito::problems::chess;
use std::process::ExitCode;

fn main() -> ExitCode {
    if cli::has_arguments() {
        return cli::chess::run_with_options();
    }
    let mut reader = cli::stdin();
    let answer = chess::solve(&mut reader);
    cli::print("chess", reader.notes(), answer)
}
