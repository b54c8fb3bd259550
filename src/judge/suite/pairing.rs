//! Which files of a folder are inputs, and which answer goes with each. It looks only at names.

use super::naming::{self, Reading};
use super::rules::{Kind, NO_WORD, RULES, Rule, Shape, own_answer_words};
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};

/// The files of one folder, ready to be looked up as answers.
pub struct Names {
    files: Vec<OsString>,
    /// Each reading of a file as an answer, by its key, with the index of the file.
    answers: HashMap<String, Vec<(usize, Reading)>>,
    /// The index of each file, by its name in small letters.
    by_lower_case: HashMap<String, usize>,
}

/// How sure it is that a file is meant as a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// A strict rule names it.
    Certain,
    Likely,
    /// Its name has no digit, as someone's scratch `input.txt`.
    Doubtful,
}

pub struct NamedInput<'a> {
    pub file: &'a OsStr,
    pub certainty: Certainty,
    pub answer: Option<Answer<'a>>,
    readings: Vec<Reading>,
}

pub struct Answer<'a> {
    /// An index into the folders of answers, or `None` for the input's own folder.
    pub folder: Option<usize>,
    pub file: &'a OsStr,
    /// A file beside it that some would take for the answer instead.
    pub other: Option<&'a OsStr>,
}

pub struct Pairing<'a> {
    pub inputs: Vec<NamedInput<'a>>,
    /// A strict rule names these as answers, but they have no input.
    pub answers_alone: Vec<&'a OsStr>,
}

/// The readings of a folder's inputs, by key. Those with one key may want the same answer.
struct Rivals<'a>(HashMap<String, Vec<&'a Reading>>);

/// The answers in the inputs' own folder that have been paired.
type Taken<'a> = HashSet<&'a OsStr>;

impl Names {
    pub fn new(mut files: Vec<OsString>) -> Names {
        files.sort();
        let mut answers: HashMap<_, Vec<_>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            for reading in naming::as_answer(file) {
                let alike = answers.entry(reading.key()).or_insert_with(|| Vec::with_capacity(1));
                alike.push((index, reading));
            }
        }
        Names { files, answers, by_lower_case: HashMap::new() }
    }

    /// In a folder of answers, a file may also be looked up by its whole name.
    pub fn of_answer_folder(files: Vec<OsString>) -> Names {
        let mut names = Names::new(files);
        for (index, file) in names.files.iter().enumerate() {
            names.by_lower_case.insert(naming::as_text(file).to_lowercase(), index);
        }
        names
    }

    /// Pairs its files. For a folder of inputs, `answer_folders` are those beside it, best first.
    pub fn pair<'a>(&'a self, answer_folders: Option<&'a [Names]>) -> Pairing<'a> {
        let mut inputs = Vec::new();
        for file in &self.files {
            let input = NamedInput::new(file, answer_folders);
            let is_input_by_folder = answer_folders.is_some() && !naming::is_never_a_case(file);
            if is_input_by_folder || !input.readings.is_empty() {
                inputs.push(input);
            }
        }

        let mut passes = vec![(Kind::Strict, None, self)];
        for (index, folder) in answer_folders.unwrap_or_default().iter().enumerate() {
            passes.push((Kind::TwoFolders, Some(index), folder));
        }
        passes.push((Kind::Loose, None, self));

        let rivals = Rivals::among(&inputs);
        let mut answers: Vec<Option<Answer>> = inputs.iter().map(|_| None).collect();
        let mut taken = Taken::new();
        for (kind, folder, names) in passes {
            for (input, answer) in inputs.iter().zip(&mut answers) {
                if answer.is_some() {
                    continue;
                }
                let mut rules = RULES.iter().filter(|rule| rule.kind == kind);
                let found = rules.find_map(|rule| names.apply(rule, input, &rivals, &taken));
                let Some(found) = found else { continue };
                if folder.is_none() {
                    taken.insert(found.file);
                }
                *answer = Some(Answer { folder, ..found });
            }
        }
        let answers_alone = self.answers_alone(&rivals, &taken);

        for (input, answer) in inputs.iter_mut().zip(answers) {
            input.answer = answer;
        }
        inputs.retain(|input| !input.is_really_an_answer(&taken));
        Pairing { inputs, answers_alone }
    }

    /// Finds the file of this folder that a rule gives to an input as its answer.
    fn apply(
        &self,
        rule: &Rule,
        input: &NamedInput,
        rivals: &Rivals,
        taken: &Taken,
    ) -> Option<Answer<'_>> {
        if rule.shape == Shape::SameName {
            let file = self.same_name(input.file)?;
            return Some(Answer { folder: None, file, other: None });
        }
        for reading in &input.readings {
            if !rule.inputs.contains(&reading.word) || !reading.has_shape(rule.shape) {
                continue;
            }
            let mut free = Vec::new();
            for (index, answer) in self.answers.get(&reading.key()).into_iter().flatten() {
                let file = self.files[*index].as_os_str();
                let is_taken = rule.kind == Kind::Loose && taken.contains(file);
                if !is_taken && !rivals.have_better_claim(answer, reading) {
                    free.push((file, answer));
                }
            }
            if let Some(answer) = best_answer(&free, rule, reading) {
                return Some(answer);
            }
        }
        None
    }

    fn same_name(&self, name: &OsStr) -> Option<&OsStr> {
        let index = match self.files.binary_search_by(|file| file.as_os_str().cmp(name)) {
            Ok(index) => index,
            Err(_) => *self.by_lower_case.get(&naming::as_text(name).to_lowercase())?,
        };
        Some(&self.files[index])
    }

    fn answers_alone(&self, rivals: &Rivals, taken: &Taken) -> Vec<&OsStr> {
        let mut alone = Vec::new();
        for (index, answer) in self.answers.values().flatten() {
            let file = self.files[*index].as_os_str();
            let inputs = rivals.like(answer);
            let has_input = inputs.iter().any(|input| input.strict_rule().is_some());
            if answer.strict_rule().is_some() && !has_input && !taken.contains(file) {
                alone.push(file);
            }
        }
        alone
    }
}

/// Chooses the file with the best word, and among those the one that is spelled like the input.
fn best_answer<'a>(
    files: &[(&'a OsStr, &Reading)],
    rule: &Rule,
    input: &Reading,
) -> Option<Answer<'a>> {
    let spelling = |answer: &Reading| {
        (answer.pattern != input.pattern, answer.letter_case != input.letter_case)
    };
    for word in rule.answers {
        let with_word = files.iter().filter(|(_, answer)| answer.word == *word);
        let Some((file, _)) = with_word.min_by_key(|(_, answer)| spelling(answer)) else {
            continue;
        };
        // Some courses write the student's output to `.out`, and keep the answer elsewhere.
        let mut other = None;
        if ["out", "output"].contains(word) {
            let is_other = |word| ["answer", "expected", "res"].contains(&word);
            other = files.iter().find(|(_, answer)| is_other(answer.word));
        }
        return Some(Answer { folder: None, file, other: other.map(|(file, _)| *file) });
    }
    None
}

impl<'a> Rivals<'a> {
    fn among(inputs: &'a [NamedInput]) -> Rivals<'a> {
        let mut rivals: HashMap<_, Vec<_>> = HashMap::new();
        for reading in inputs.iter().flat_map(|input| &input.readings) {
            rivals.entry(reading.key()).or_insert_with(|| Vec::with_capacity(1)).push(reading);
        }
        Rivals(rivals)
    }

    fn like(&self, reading: &Reading) -> &[&'a Reading] {
        self.0.get(&reading.key()).map_or(&[], Vec::as_slice)
    }

    /// `a.out` belongs to `a.in` and not to `A.in`, and `out1.txt` to `in1.txt` and not to
    /// `input1.txt`.
    fn have_better_claim(&self, answer: &Reading, input: &Reading) -> bool {
        let owns_word = |reading: &Reading| own_answer_words(reading.word).contains(&answer.word);
        self.like(input).iter().any(|rival| {
            if rival.word == input.word {
                answer.pattern == rival.pattern && answer.pattern != input.pattern
            } else {
                owns_word(rival) && !owns_word(input)
            }
        })
    }
}

impl<'a> NamedInput<'a> {
    fn new(file: &'a OsStr, answer_folders: Option<&[Names]>) -> NamedInput<'a> {
        let readings = naming::as_input(file);
        let has_digit = file.as_encoded_bytes().iter().any(u8::is_ascii_digit);
        let certainty = if readings.iter().any(|reading| reading.strict_rule().is_some()) {
            Certainty::Certain
        } else if has_digit || answer_folders.is_some() {
            Certainty::Likely
        } else {
            Certainty::Doubtful
        };
        NamedInput { file, certainty, answer: None, readings }
    }

    /// A folder of inputs may hold some answers too, which at first look like inputs.
    fn is_really_an_answer(&self, taken: &Taken) -> bool {
        if self.certainty == Certainty::Certain {
            return false;
        }
        let is_named_as_one = self.readings.is_empty() && !naming::as_answer(self.file).is_empty();
        taken.contains(self.file) || (is_named_as_one && self.answer.is_none())
    }

    /// Lists the usual names for its answer. The last is the one to give a new answer.
    pub fn answer_names(&self, in_other_folder: bool) -> Vec<OsString> {
        let Some(reading) = self.readings.first() else { return vec![self.file.into()] };
        if in_other_folder && reading.word == NO_WORD {
            return vec![self.file.into()];
        }
        let words = match reading.strict_rule() {
            Some(rule) => rule.answers,
            None => &own_answer_words(reading.word)[..1],
        };
        words.iter().map(|word| reading.renamed(self.file, word)).collect()
    }
}

#[cfg(test)]
mod tests;
