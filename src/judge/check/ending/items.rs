//! A text as words and numbers, without its letter case, accents and punctuation.

use super::decimal::{self, MINUS_SIGNS, Separators};
use crate::check::side::Side;
use crate::natural::plain_letters;
use crate::text::{self, Text};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::mem;
use std::ops::Range;

const OPERATORS: &str = "<>+-";
const SENTENCE_ENDS: &str = "\n.:;!?>";
const NEGATIONS: [&str; 2] = ["nao", "not"];
/// Each of these is the word `not`, also at the end of another word.
const CONTRACTIONS: [&str; 2] = ["n't", "n’t"];
/// Letters may stand before one of these, as in `R$` and `US$`.
const MONEY_SIGNS: [char; 3] = ['$', '€', '£'];

/// A word or number of more bytes than this is compared by a digest of its text, and not by its
/// value.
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
    /// Its plain form, which is the same for all ways to write the item.
    pub text: String,
    /// A `não` or `not` stands before it in its sentence, with no comma or number between them.
    pub is_negated: bool,
    /// It is the first word or number of its sentence.
    pub starts_sentence: bool,
    /// The offsets of its bytes in the text.
    pub place: Range<u64>,
}

impl Item {
    pub fn is_negation(&self) -> bool {
        NEGATIONS.contains(&self.text.as_str())
    }
}

pub struct Items<'a> {
    side: Side<'a>,
    previous: char,
    is_negated: bool,
    /// The sign, such as `?`, that ended the last sentence. It is `None` in the middle of a
    /// sentence.
    sentence_end: Option<char>,
    /// The `:` or `>` with which the line ends so far, if it ends as a prompt does.
    prompt_end: Option<char>,
    /// The line has this many `<` that no `>` has closed yet. `<<< PAR >>>` is no prompt.
    open_angles: usize,
    /// The minus of `-R$ 5` has been read, and its number has not.
    has_minus: bool,
    /// The signs that may stand inside the next number. In `1,2,3` a comma may not, since it stands
    /// between the numbers.
    separators: Separators,
}

impl<'a> Items<'a> {
    /// Reads a text from its start.
    pub fn of(text: &'a mut dyn Text) -> io::Result<Items<'a>> {
        text.rewind()?;
        Ok(Items {
            side: Side::new(text),
            previous: ' ',
            is_negated: false,
            sentence_end: Some('\n'),
            prompt_end: None,
            open_angles: 0,
            has_minus: false,
            separators: Separators::Both,
        })
    }

    pub fn next(&mut self) -> io::Result<Option<Item>> {
        while let Some((character, width)) = self.peek()? {
            let start = self.side.offset;
            let is_negated = self.is_negated;
            let starts_sentence = self.sentence_end.is_some();
            if let Some((kind, text)) = self.take(character, width)? {
                let place = start..self.side.offset;
                return Ok(Some(Item { kind, text, is_negated, starts_sentence, place }));
            }
        }
        Ok(None)
    }

    /// Reads on to the end of the sentence of the last word or number, and says whether that is `?`.
    pub fn is_in_question(&mut self) -> io::Result<bool> {
        while let (None, Some((character, width))) = (self.sentence_end, self.peek()?) {
            self.take(character, width)?;
        }
        Ok(self.sentence_end == Some('?'))
    }

    /// Reads on to the end of the line, and gives the `:` or `>` there if it ends as a prompt does.
    pub fn end_of_prompt(&mut self) -> io::Result<Option<char>> {
        while self.previous != '\n' {
            let Some((character, width)) = self.peek()? else { break };
            self.take(character, width)?;
        }
        Ok(self.prompt_end)
    }

    fn follow_prompt(&mut self, character: char) {
        if !character.is_whitespace() {
            self.prompt_end = None;
        }
        match character {
            '\n' => self.open_angles = 0,
            '<' => self.open_angles += 1,
            '>' if self.open_angles > 0 => self.open_angles -= 1,
            ':' | '>' => self.prompt_end = Some(character),
            _ => {}
        }
    }

    /// Takes the item that starts with the next character, or else that character alone.
    fn take(&mut self, character: char, width: usize) -> io::Result<Option<(Kind, String)>> {
        self.follow_prompt(character);
        if let Some(text) = self.number()? {
            self.is_negated = false;
            self.sentence_end = None;
            return Ok(Some((Kind::Number, text)));
        }
        self.separators = self.separators.after(self.previous, character);
        if character.is_alphabetic() {
            let text = self.word()?;
            self.is_negated |= NEGATIONS.contains(&text.as_str());
            self.sentence_end = None;
            return Ok(Some((Kind::Word, text)));
        }
        let is_sign = MINUS_SIGNS.contains(&character) && self.is_at_minus_of_money()?;
        self.has_minus |= is_sign;
        self.side.advance(width);
        self.previous = character;
        if character == ',' {
            self.is_negated = false;
        }
        if SENTENCE_ENDS.contains(character) {
            self.is_negated = false;
            self.sentence_end.get_or_insert(character);
        }
        let is_operator = OPERATORS.contains(character) && !is_sign;
        Ok(if is_operator { Some((Kind::Operator, character.into())) } else { None })
    }

    /// Gives the next character and its width. The text must be in UTF-8.
    fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        let window = self.side.window(4)?;
        let character = match window.first() {
            Some(&byte) if byte.is_ascii() => Some(byte.into()),
            _ => text::from_output(&window[..window.len().min(4)]).chars().next(),
        };
        Ok(character.map(|character: char| (character, character.len_utf8())))
    }

    /// Says whether the next character is the minus of an amount of money, as in `-R$ 5`.
    fn is_at_minus_of_money(&mut self) -> io::Result<bool> {
        const REACH: usize = 24;
        let window = self.side.window(REACH)?;
        let ahead = text::from_output(&window[..window.len().min(REACH)]);
        let mut rest = ahead.strip_prefix(MINUS_SIGNS);
        if !MONEY_SIGNS.contains(&self.previous) {
            let letters = |letter: char| letter.is_ascii_alphabetic();
            rest = rest.and_then(|rest| rest.trim_start_matches(letters).strip_prefix(MONEY_SIGNS));
        }
        let amount = rest.unwrap_or_default().trim_start_matches([' ', '\u{a0}']);
        Ok(amount.starts_with(|digit: char| digit.is_ascii_digit())
            && !self.previous.is_ascii_digit())
    }

    fn word(&mut self) -> io::Result<String> {
        let is_times = matches!(self.side.window(2)?, [b'x' | b'X', b'0'..=b'9', ..]);
        let (word, length) = match self.contraction()? {
            Some(length) => ("not", length),
            None if is_times && self.previous.is_ascii_digit() => ("x", 1),
            None => return self.rest_of_item(String::new(), is_in_word),
        };
        self.side.advance(length);
        self.previous = 'x';
        Ok(word.into())
    }

    /// Gives the length of the `n't` that comes next, if one does.
    fn contraction(&mut self) -> io::Result<Option<usize>> {
        let window = self.side.window(CONTRACTIONS[1].len())?;
        let comes_next = |word: &&str| {
            window
                .get(..word.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
        };
        Ok(CONTRACTIONS.into_iter().find(comes_next).map(str::len))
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
        if mem::take(&mut self.has_minus) && text != "0" {
            text.insert(0, '-');
        }
        self.side.advance(number.length);
        self.previous = '0';
        Ok(Some(self.rest_of_item(text, |character| character.is_ascii_digit())?))
    }

    /// Takes characters for as long as `belongs` accepts them, and adds their plain forms to `text`.
    fn rest_of_item(&mut self, mut text: String, belongs: fn(char) -> bool) -> io::Result<String> {
        while let Some((character, width)) = self.peek()? {
            if !belongs(character) || self.contraction()?.is_some() {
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

/// Says whether a character belongs in a word. An accent does too, since it may be stored apart
/// from its letter.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '\u{300}'..='\u{36f}')
}
