//! Which student a teacher means by an id or a few words of a name.

use super::Owner;
use crate::fault::Fault;
use crate::natural::plain_letters;
use crate::printable::shown;

/// Gives the index of the student, or fails with a list of the candidates.
pub fn student_meant_by(text: &str, owners: &[Owner]) -> Result<usize, Fault> {
    let text = text.trim();
    let wanted = words_of(text);
    let is_exact = |owner: &Owner| owner.name == text || owner.id == text;
    let has_same_words = |owner: &Owner| words_of(&owner.name) == wanted;
    let has_the_words = |owner: &Owner| {
        let words = words_of(&owner.name);
        wanted.iter().all(|word| words.contains(word))
    };
    let rules: [&dyn Fn(&Owner) -> bool; 3] = [&is_exact, &has_same_words, &has_the_words];
    for fits in rules {
        let fitting: Vec<_> = (0..owners.len()).filter(|&index| fits(&owners[index])).collect();
        match fitting[..] {
            [only] if !wanted.is_empty() => return Ok(only),
            [] | [_] => {}
            _ => {
                let candidates = fitting.iter().map(|&index| &owners[index]);
                return Err(with_candidates(text, "fits several students", candidates));
            }
        }
    }
    Err(with_candidates(text, "fits nobody among the students", owners.iter()))
}

fn words_of(name: &str) -> Vec<String> {
    let name = plain_letters(name);
    let words = name.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn with_candidates<'a>(
    text: &str,
    mistake: &str,
    owners: impl Iterator<Item = &'a Owner>,
) -> Fault {
    let names: Vec<_> = owners.map(|owner| name_with_id(&owner.name, &owner.id)).collect();
    Fault::new("--student", format!("\"{}\" {mistake}: {}", shown(text), names.join(", ")))
}

/// Calls a student as a message does, since two may have one name.
pub fn name_with_id(name: &str, id: &str) -> String {
    if id.is_empty() { shown(name) } else { format!("{} ({id})", shown(name)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_student_is_meant_by_an_id_or_by_whole_words() {
        let owners = [("Ana Lima", "7"), ("Ana Lima Sá", "8"), ("José", "9"), ("José", "10")].map(
            |(name, id)| Owner {
                name: name.into(),
                id: id.into(),
                home: "".into(),
                entries: vec![],
            },
        );
        for (text, index) in [("8", 1), ("Ana Lima", 0), (" ana  LIMA", 0), ("sa ana", 1)] {
            assert_eq!(student_meant_by(text, &owners), Ok(index), "{text}");
        }
        for (text, end) in [
            ("ana", "several students: Ana Lima (7), Ana Lima Sá (8)"),
            ("jose", "several students: José (9), José (10)"),
            (
                "Lim",
                "nobody among the students: Ana Lima (7), Ana Lima Sá (8), José (9), José (10)",
            ),
        ] {
            let fault = student_meant_by(text, &owners).unwrap_err().to_string();
            assert!(fault.ends_with(end), "{fault}");
        }
    }
}
