//! Follows Joe over a map of coins and zombies.

use gabarito::cli;
use gabarito::problems::zombies;
use std::process::ExitCode;

fn main() -> ExitCode {
    if cli::has_arguments() {
        return cli::zombies::run_with_options();
    }
    let mut reader = cli::zombies::stdin();
    let answer = zombies::solve(&mut reader);
    cli::print("zombies", reader.notes(), answer)
}
