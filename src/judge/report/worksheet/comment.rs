//! Our comment, which shows by itself that nobody has changed it.
//!
//! It starts with the grade, and ends with a checksum. A worksheet has it only as flattened text,
//! in which just the letters and digits stay as they were. So the checksum is of those.

use crate::grade::Hundredths;
use crate::natural::letters_and_digits;

const CHECKSUM_LENGTH: usize = 8;

/// Moodle's page for quick grading unescapes a comment once, which would make a student's output
/// live HTML. So the first two signs become wide ones, which mean nothing there.
const REPLACEMENTS: [(char, &str); 5] =
    [('&', "＆"), ('<', "＜"), ('>', "&gt;"), ('"', "&quot;"), ('\\', "&#92;")];

pub struct Comment {
    pub html: String,
    checksum: String,
}

impl Comment {
    /// Takes a text that starts with the grade.
    pub fn of(text: &str) -> Comment {
        let mut text = format!("{text}\njudge ");
        let checksum = checksum(&letters_and_digits(&text));
        for (sign, replacement) in REPLACEMENTS {
            text = text.replace(sign, replacement);
        }
        Comment {
            html: format!("<pre style=\"white-space:pre-wrap\">{text}{checksum}</pre>"),
            checksum,
        }
    }

    /// Says whether a flattened comment is this one. The checksum is blind to signs, so it cannot
    /// show that a comment still has one that could become live HTML.
    pub fn is_shown_as(&self, flattened: &str) -> bool {
        !flattened.contains(['&', '<'])
            && grade_if_ours(flattened).is_some()
            && letters_and_digits(flattened).ends_with(&self.checksum)
    }
}

/// Gives the grade that was uploaded with a flattened comment, if that is still just ours.
pub fn grade_if_ours(comment: &str) -> Option<Hundredths> {
    let plain = letters_and_digits(comment);
    let (text, last) = plain.split_at_checked(plain.len().checked_sub(CHECKSUM_LENGTH)?)?;
    if checksum(text) != last {
        return None;
    }
    comment.split_whitespace().find_map(Hundredths::parse)
}

/// This is FNV-1a with 32 bits. It must never change, because comments stay in Moodle.
fn checksum(text: &str) -> String {
    let mut hash: u32 = 0x811c_9dc5;
    for byte in text.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    format!("{hash:0CHECKSUM_LENGTH$x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The checksum was worked out in Python, from the definition of FNV-1a.
    const FLATTENED: &str = "nota: 2,75 de 10,00   ação <b>\\n   judge b59db736   ";

    #[test]
    fn the_checksum_stays_the_same_in_every_release() {
        assert_eq!(
            Comment::of("nota: 2,75 de 10,00\nação <b>\\n\n").html,
            "<pre style=\"white-space:pre-wrap\">nota: 2,75 de 10,00\nação ＜b&gt;&#92;n\n\n\
             judge b59db736</pre>"
        );
        assert_eq!(grade_if_ours(FLATTENED), Some(Hundredths(275)));
    }

    #[test]
    fn a_comment_with_a_sign_of_html_is_ours_but_not_up_to_date() {
        let comment = Comment::of("nota: 2,75 de 10,00\nação <b>\\n\n");
        assert!(comment.is_shown_as(&FLATTENED.replace('<', "＜")));
        assert!(
            !comment.is_shown_as(FLATTENED) && !comment.is_shown_as(&FLATTENED.replace('<', "&"))
        );
    }

    #[test]
    fn a_word_more_or_less_makes_it_the_teachers() {
        for (old, new) in
            [("nota", "Veja. nota"), ("ação", ""), ("2,75", "3,75"), ("b59db736", "b59db736 ç")]
        {
            assert_eq!(grade_if_ours(&FLATTENED.replace(old, new)), None, "{new}");
        }
        assert_eq!(grade_if_ours(""), None);
    }
}
