//! The solvers' command-line flags.

use crate::input::error::excerpt;

/// An option that a solver may offer.
#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    /// Draw on stderr why the answer is what it is.
    Explain,
    /// Hold the battle dialogue.
    Interactive,
    /// Print a random board.
    Random,
    /// Choose the random board. The one flag with a value.
    Seed,
    /// Refuse a board with too many pieces.
    Validate,
    /// Follow the rules with walls.
    Walls,
}

impl Flag {
    fn spelling(self) -> &'static str {
        match self {
            Flag::Explain => "--explain",
            Flag::Interactive => "--interactive",
            Flag::Random => "--random",
            Flag::Seed => "--seed",
            Flag::Validate => "--validate",
            Flag::Walls => "--walls",
        }
    }
}

/// The flags that were given.
#[derive(Default)]
pub struct Flags {
    given: Vec<Flag>,
    /// The value of `--seed`.
    pub seed: Option<u64>,
}

impl Flags {
    /// Whether `flag` was given.
    pub fn has(&self, flag: Flag) -> bool {
        self.given.contains(&flag)
    }
}

pub(super) enum Request {
    Help,
    Version,
    Run(Flags),
}

pub(super) fn parse(
    mut arguments: impl Iterator<Item = String>,
    offered: &[Flag],
) -> Result<Request, String> {
    let mut flags = Flags::default();
    while let Some(argument) = arguments.next() {
        let attached_seed = argument.strip_prefix("--seed=");
        let spelling = attached_seed.map_or(argument.as_str(), |_| Flag::Seed.spelling());
        let flag = match (spelling, offered.iter().find(|flag| flag.spelling() == spelling)) {
            (_, Some(&flag)) => flag,
            ("--help" | "-h", _) => return Ok(Request::Help),
            ("--version" | "-V", _) => return Ok(Request::Version),
            _ => return Err(unexpected(&argument)),
        };
        if flag == Flag::Seed {
            let value = attached_seed.map(String::from).or_else(|| arguments.next());
            if flags.seed.replace(parse_seed(value)?).is_some() {
                return Err("--seed is given twice".into());
            }
        }
        flags.given.push(flag);
    }
    if flags.has(Flag::Seed) && !flags.has(Flag::Random) {
        return Err("--seed needs --random".into());
    }
    if flags.has(Flag::Validate) && flags.has(Flag::Random) {
        return Err("--validate checks a board that is read, and --random reads none".into());
    }
    Ok(Request::Run(flags))
}

fn parse_seed(value: Option<String>) -> Result<u64, String> {
    let value = value.filter(|value| !value.is_empty()).ok_or("--seed needs a number")?;
    value.parse().map_err(|_| {
        format!("--seed must be a whole number from 0 to {}, found {}", u64::MAX, excerpt(&value))
    })
}

fn unexpected(argument: &str) -> String {
    if argument.starts_with('-') {
        format!("unknown option {}", excerpt(argument))
    } else {
        format!("unexpected argument {} (to read a file, put < before it)", excerpt(argument))
    }
}
