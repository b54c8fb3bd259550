//! The ways in which checkers are called, and in which they reply.

/// One more style is one more row of `STYLES`, and its name in the help and the manual.
pub struct Style {
    pub name: &'static str,
    /// An output that is not among the arguments goes to stdin.
    pub(super) arguments: [Argument; 3],
    pub(super) signal: Signal,
    /// The first of these places that is not empty holds the message.
    pub(super) message: &'static [Place],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Input,
    Output,
    Answer,
    FeedbackFolder,
}

/// How a checker says right or wrong.
pub enum Signal {
    ExitCode {
        right: i32,
        wrong: &'static [i32],
    },
    /// It exits with 0, and prints 1 for right or a lower number for wrong.
    Score,
}

pub enum Place {
    Stderr,
    Stdout,
    FeedbackFile,
}

/// The first style is the default.
pub static STYLES: [Style; 3] = [
    Style {
        name: "testlib",
        arguments: [Argument::Input, Argument::Output, Argument::Answer],
        signal: Signal::ExitCode { right: 0, wrong: &[1, 2] },
        message: &[Place::Stderr, Place::Stdout],
    },
    Style {
        name: "kattis",
        arguments: [Argument::Input, Argument::Answer, Argument::FeedbackFolder],
        signal: Signal::ExitCode { right: 42, wrong: &[43] },
        message: &[Place::FeedbackFile],
    },
    Style {
        name: "cms",
        arguments: [Argument::Input, Argument::Answer, Argument::Output],
        signal: Signal::Score,
        message: &[Place::Stderr],
    },
];
