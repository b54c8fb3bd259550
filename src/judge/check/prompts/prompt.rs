//! What a prompt and a goodbye look like.

use crate::natural::plain_letters;
use crate::text;

/// A prompt ends at one of these.
const SIGNS: [u8; 3] = [b':', b'?', b'>'];

/// Before the end of the answer, a whole line with no sign is a prompt if it starts with one of these.
const ASKING_WORDS: &str = "aperte digite entre escolha escreva forneca informe insira pressione tecle enter input press type";

/// These asking words may also start the last line of an answer, as in `Escolha inválida` and
/// `Entre 10 e 20`.
const DOUBTFUL_WORDS: &str = "entre escolha input type";

/// After the answer, a line with no sign is a prompt only if it also has one of these words, which
/// ask to press a key.
const KEY_WORDS: &str = "aperte pressione tecle press tecla key";

/// A line with no number says goodbye if it starts with one of these. `ate` and `programa` also
/// start many answers, so they need their second word.
#[rustfmt::skip]
const GOODBYES: &[&str] = &[
    "fim", "obrigado", "obrigada", "muito obrigado", "muito obrigada", "valeu", "tchau", "adeus",
    "ate logo", "ate mais", "ate breve", "ate a proxima", "volte sempre", "saindo", "encerrando",
    "finalizando", "programa encerrado", "programa finalizado", "programa terminado", "goodbye",
    "good bye", "bye", "thanks", "thank you", "see you", "exiting", "end", "the end",
    "program ended", "program finished",
];

/// A line may have thousands of prompts, and trying the answer after each could take hours. So only
/// this many are tried at each end of the line.
const MAX_ENDS: usize = 32;

/// The prompts in one line.
pub struct Prompts<'a> {
    line: &'a [u8],
    has_sign: bool,
    /// Each offset up to which the line has nothing but prompts.
    pub ends: Vec<usize>,
}

impl Prompts<'_> {
    /// Finds the prompts in a line. If the answer has an arrow, a `->` ends no prompt.
    pub fn in_line(line: &[u8], answer_has_arrow: bool) -> Prompts<'_> {
        let mut prompts = Prompts { line, has_sign: false, ends: Vec::new() };
        let mut has_letter = false;
        let mut is_only_arrows = true;
        let mut start = 0;
        for end in 1..=line.len() {
            let is_in_answer = answer_has_arrow && line[..end].ends_with(b"->");
            if !SIGNS.contains(&line[end - 1]) || is_in_answer {
                continue;
            }
            let text = line[start..end - 1].trim_ascii();
            let is_worded = text::from_output(text).contains(char::is_alphabetic);
            has_letter = has_letter || is_worded;
            is_only_arrows = is_only_arrows && text.is_empty() && line[end - 1] == b'>';
            // In `Hora: 10:30`, the `10:` is a part of the answer, and no more of the prompt.
            let is_number = !is_worded && text.last().is_some_and(u8::is_ascii_digit);
            if (has_letter && !is_number) || is_only_arrows {
                prompts.ends.push(end);
            }
            if prompts.ends.len() > 2 * MAX_ENDS {
                prompts.ends.remove(MAX_ENDS);
            }
            prompts.has_sign = true;
            start = end;
        }
        prompts
    }

    /// Says whether the whole line may be left out.
    pub fn fill_line(&self, is_after_answer: bool) -> bool {
        if self.has_sign {
            return self.ends.last() == Some(&self.line.trim_ascii_end().len());
        }
        let line = self.line.trim_ascii();
        if !line.first().is_some_and(u8::is_ascii_alphabetic) {
            return false;
        }
        let text = plain_letters(&text::from_bytes(line));
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        let first = words.next().unwrap_or_default();
        let asks_for_key = is_among(KEY_WORDS, first)
            || words.any(|word| word == "enter" || is_among(KEY_WORDS, word));
        is_among(ASKING_WORDS, first) && (asks_for_key || !is_after_answer)
    }
}

/// Finds a prompt that starts with a word that asks, such as `Digite n:`. A label such as `Dobro:`
/// is not one.
pub fn question_in(line: &str, is_last_line: bool) -> Option<&str> {
    let signs = SIGNS.map(char::from);
    for piece in line.split_inclusive(signs) {
        let mut words = piece.split(|letter: char| !letter.is_alphabetic());
        let first = plain_letters(words.find(|word| !word.is_empty()).unwrap_or_default());
        let may_be_answer =
            is_last_line && !piece.ends_with(signs) && is_among(DOUBTFUL_WORDS, &first);
        if is_among(ASKING_WORDS, &first) && !may_be_answer {
            return Some(piece.trim());
        }
    }
    None
}

pub fn is_goodbye(line: &str) -> bool {
    if line.contains(|character: char| character.is_ascii_digit()) {
        return false;
    }
    let line = plain_letters(line);
    let mut start = String::new();
    for word in line.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()) {
        start += word;
        if GOODBYES.contains(&start.as_str()) {
            return true;
        }
        start.push(' ');
        if !GOODBYES.iter().any(|goodbye| goodbye.starts_with(&start)) {
            break;
        }
    }
    false
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
