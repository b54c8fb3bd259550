//! A text as words and numbers, without its letter case, accents and punctuation.

use super::decimal::{self, Separators};
use crate::check::side::Side;
use crate::natural::plain_letters;
use crate::text::Text;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

const OPERATORS: &str = "<>+-";
const SENTENCE_ENDS: &str = "\n.:;!?>";
const NEGATIONS: [&str; 2] = ["nao", "not"];

/// A longer word or number is compared digit by digit, through a digest.
const LONGEST_ITEM: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Number,
    /// One of `<>+-` that is no sign of a number.
    Operator,
}

pub struct Item {
    pub kind: Kind,
    /// This is the same for all ways to write the item.
    pub text: String,
    /// A `não` or `not` stands before it in its sentence.
    pub is_negated: bool,
}

pub struct Items<'a> {
    side: Side<'a>,
    previous: char,
    is_negated: bool,
    /// The signs that may stand inside the next number. In a list, some part the numbers.
    separators: Separators,
}

impl<'a> Items<'a> {
    /// Reads a text from its start.
    pub fn of(text: &'a mut dyn Text) -> io::Result<Items<'a>> {
        text.rewind()?;
        let side = Side::new(text, false);
        Ok(Items { side, previous: ' ', is_negated: false, separators: Separators::Both })
    }

    pub fn next(&mut self) -> io::Result<Option<Item>> {
        while let Some((character, width)) = self.peek()? {
            let is_negated = self.is_negated;
            if let Some(text) = self.number()? {
                return Ok(Some(Item { kind: Kind::Number, text, is_negated }));
            }
            self.separators = self.separators.after(self.previous, character);
            if character.is_alphabetic() {
                let text = self.rest_of_item(String::new(), is_in_word)?;
                self.is_negated |= NEGATIONS.contains(&text.as_str());
                return Ok(Some(Item { kind: Kind::Word, text, is_negated }));
            }
            self.side.advance(width);
            self.previous = character;
            self.is_negated &= !SENTENCE_ENDS.contains(character);
            if OPERATORS.contains(character) {
                return Ok(Some(Item { kind: Kind::Operator, text: character.into(), is_negated }));
            }
        }
        Ok(None)
    }

    /// Gives the next character and its width. A byte that is not UTF-8 is taken as Latin-1, in
    /// which many beginners' programs are saved.
    fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        let window = self.side.window(4)?;
        let Some(&first) = window.first() else { return Ok(None) };
        if !first.is_ascii() {
            let start = window[..window.len().min(4)].utf8_chunks().next();
            if let Some(character) = start.and_then(|chunk| chunk.valid().chars().next()) {
                return Ok(Some((character, character.len_utf8())));
            }
        }
        Ok(Some((first.into(), 1)))
    }

    /// Takes a number, if one starts here.
    fn number(&mut self) -> io::Result<Option<String>> {
        let window = self.side.window(LONGEST_ITEM)?;
        let window = &window[..window.len().min(LONGEST_ITEM)];
        let Some(number) = decimal::read(window, self.previous, &mut self.separators) else {
            return Ok(None);
        };
        let mut text = number.value;
        if number.length == LONGEST_ITEM {
            text = String::from_utf8_lossy(window).into();
        }
        self.side.advance(number.length);
        self.previous = '0';
        Ok(Some(self.rest_of_item(text, |character| character.is_ascii_digit())?))
    }

    /// Takes each character that `belongs`, and adds it to `text` in its plain form.
    fn rest_of_item(&mut self, mut text: String, belongs: fn(char) -> bool) -> io::Result<String> {
        while let Some((character, width)) = self.peek()? {
            if !belongs(character) {
                break;
            }
            if text.len() >= LONGEST_ITEM {
                let mut hasher = DefaultHasher::new();
                text.hash(&mut hasher);
                text = format!("{:016x}...", hasher.finish());
            }
            if character.is_ascii() {
                text.push(character.to_ascii_lowercase());
            } else {
                text += &plain_letters(&character.to_string());
            }
            self.side.advance(width);
            self.previous = character;
        }
        Ok(text)
    }
}

/// An accent may be stored apart from its letter.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '\u{300}'..='\u{36f}')
}
