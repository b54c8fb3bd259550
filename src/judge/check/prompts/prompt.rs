//! What a prompt looks like.

use crate::natural::plain_letters;
use crate::text;

/// A prompt ends at one of these.
const SIGNS: [u8; 3] = [b':', b'?', b'>'];

/// A whole line with no sign is a prompt if it starts with one of these.
const ASKING_WORDS: &str = "aperte digite entre escolha escreva forneca informe insira pressione tecle enter input press type";

/// Of the prompts in a line, the answer may follow the first this many, or the last this many.
/// Trying them all could take hours on one line.
const MAX_ENDS: usize = 32;

/// Lists each offset up to which a line has nothing but prompts.
pub fn ends_of_prompts(line: &[u8]) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut has_letter = false;
    let mut is_only_arrows = true;
    let mut end = 0;
    for piece in line.split_inclusive(|byte| SIGNS.contains(byte)) {
        end += piece.len();
        let [text @ .., sign] = piece else { break };
        if !SIGNS.contains(sign) {
            break;
        }
        let is_worded = text::from_output(text).contains(char::is_alphabetic);
        has_letter = has_letter || is_worded;
        is_only_arrows = is_only_arrows && piece.trim_ascii() == b">";
        // In `Hora: 10:30`, the `10:` is a part of the answer, and no more of the prompt.
        let is_number = !is_worded && text.trim_ascii().last().is_some_and(u8::is_ascii_digit);
        if (has_letter && !is_number) || is_only_arrows {
            ends.push(end);
        }
        if ends.len() > 2 * MAX_ENDS {
            ends.remove(MAX_ENDS);
        }
    }
    ends
}

/// Says whether a whole line may be left out.
pub fn is_only_prompts(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    if line.iter().any(|byte| SIGNS.contains(byte)) {
        return ends_of_prompts(line).last() == Some(&line.len());
    }
    if !line.first().is_some_and(u8::is_ascii_alphabetic) {
        return false;
    }
    let text = text::from_bytes(line);
    let first_word = text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let first_word = plain_letters(first_word);
    ASKING_WORDS.split(' ').any(|word| word == first_word)
}
