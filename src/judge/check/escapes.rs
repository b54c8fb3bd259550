//! A terminal's escape sequences, such as colours. Their forms are those of ECMA-48.

pub const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// How far a sequence has come. One may go on in the next piece of a text.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Escapes {
    #[default]
    Outside,
    Started,
    /// It started with `ESC [`, as a colour or a move of the cursor does.
    Control,
    /// It started with `ESC ]`, as the title of a window does.
    Command,
}

impl Escapes {
    pub fn remove_from(&mut self, piece: &str) -> String {
        piece.chars().filter(|&character| !self.take(character)).collect()
    }

    /// Says whether the next character is a part of a sequence. One that is cut short ends there.
    fn take(&mut self, character: char) -> bool {
        use Escapes::{Command, Control, Outside, Started};
        let (next, is_part) = match (*self, character) {
            (_, ESCAPE) => (Started, true),
            (Started, '[') => (Control, true),
            (Started, ']') => (Command, true),
            (Started, ' '..='/') | (Control, ' '..='?') => (*self, true),
            (Started | Control, '0'..='~') | (Command, BELL) => (Outside, true),
            (Command, _) if character != '\n' => (Command, true),
            _ => (Outside, false),
        };
        *self = next;
        is_part
    }
}
