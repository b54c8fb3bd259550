//! Says which of two monsters wins.

use gabarito::cli;
use gabarito::problems::battle;
use std::process::ExitCode;

fn main() -> ExitCode {
    if cli::has_arguments() {
        return cli::battle::run_with_options();
    }
    let mut reader = cli::stdin();
    let answer = battle::solve(&mut reader);
    cli::print("battle", reader.notes(), answer)
}
