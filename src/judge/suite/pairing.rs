//! Which files of a folder are inputs, and which answer goes with each. It looks only at names.

use super::naming::{self, Reading};
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};

/// The files of one folder, ready to be looked up as answers.
pub struct Names {
    files: Vec<OsString>,
    /// By key: each reading as an answer, with the index of its file.
    answers: HashMap<String, Vec<(usize, Reading)>>,
}

/// How sure it is that a file is meant as a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// Its name is in a scheme.
    Certain,
    Likely,
    /// Its name has no digit, as someone's scratch `input.txt`.
    Doubtful,
}

pub struct Input<'a> {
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
    pub inputs: Vec<Input<'a>>,
    /// Named by a scheme, but with no input.
    pub answers_alone: Vec<&'a OsStr>,
}

impl Names {
    pub fn new(mut files: Vec<OsString>) -> Names {
        files.sort();
        let mut answers: HashMap<_, Vec<_>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            for reading in naming::as_answer(file) {
                answers
                    .entry(reading.key())
                    .or_insert_with(|| Vec::with_capacity(1))
                    .push((index, reading));
            }
        }
        Names { files, answers }
    }

    fn answers_like(&self, input: &Reading) -> impl Iterator<Item = (&OsStr, &Reading)> + use<'_> {
        let found = self.answers.get(&input.key()).into_iter().flatten();
        found.map(|(index, reading)| (self.files[*index].as_os_str(), reading))
    }

    /// The answer with the first of `words` that is there, and then with the closest spelling.
    fn best(
        &self,
        input: &Reading,
        words: &[&str],
        is_free: impl Fn(&OsStr, &Reading) -> bool,
    ) -> Option<Answer<'_>> {
        let free = || self.answers_like(input).filter(|(file, answer)| is_free(file, answer));
        let ranked = free().filter_map(|(file, answer)| {
            let rank = words.iter().position(|word| *word == answer.word)?;
            let spelling =
                (answer.pattern != input.pattern, answer.letter_case != input.letter_case);
            Some(((rank, spelling), file, answer.word))
        });
        let (_, file, word) = ranked.min_by_key(|(rank, ..)| *rank)?;
        // Some courses write the student's output to `.out`, and keep the answer elsewhere.
        let is_other = |answer: &Reading| ["answer", "expected", "res"].contains(&answer.word);
        let other =
            free().find(|(_, answer)| ["out", "output"].contains(&word) && is_other(answer));
        Some(Answer { folder: None, file, other: other.map(|(file, _)| file) })
    }

    /// Pairs its files. For a folder of inputs, `answer_folders` are those beside it, best first.
    pub fn pair<'a>(&'a self, answer_folders: Option<&'a [Names]>) -> Pairing<'a> {
        let named = self.files.iter().map(|file| Input::new(file, answer_folders));
        let is_input = |input: &Input| {
            !input.readings.is_empty()
                || (answer_folders.is_some() && !naming::is_never_a_case(input.file))
        };
        let mut inputs: Vec<_> = named.filter(is_input).collect();
        let rivals = Rivals::among(&inputs);
        let answers = self.answers_for(&inputs, &rivals, answer_folders.unwrap_or_default());
        let here = answers.iter().flatten().filter(|answer| answer.folder.is_none());
        let used: HashSet<_> = here.map(|answer| answer.file).collect();

        let is_alone = |(index, answer): &&(usize, Reading)| {
            let is_used = used.contains(self.files[*index].as_os_str());
            let has_input = rivals.like(answer).iter().any(|input| input.scheme().is_some());
            answer.scheme().is_some() && !is_used && !has_input
        };
        let alone = self.answers.values().flatten().filter(is_alone);
        let answers_alone = alone.map(|(index, _)| self.files[*index].as_os_str()).collect();

        inputs.iter_mut().zip(answers).for_each(|(input, answer)| input.answer = answer);
        let is_answer = |input: &Input| {
            let is_named_as_one =
                input.readings.is_empty() && !naming::as_answer(input.file).is_empty();
            used.contains(input.file) || (is_named_as_one && input.answer.is_none())
        };
        inputs.retain(|input| input.certainty == Certainty::Certain || !is_answer(input));
        Pairing { inputs, answers_alone }
    }

    /// The schemes come first, then the folders of answers, and then the other words.
    fn answers_for<'a>(
        &'a self,
        inputs: &[Input],
        rivals: &Rivals,
        folders: &'a [Names],
    ) -> Vec<Option<Answer<'a>>> {
        let by_scheme = |input: &Input| {
            let (reading, scheme) =
                input.readings.iter().find_map(|it| Some((it, it.scheme()?)))?;
            self.best(reading, scheme.answers, |_, answer| rivals.allow(reading, answer))
        };
        let mut answers: Vec<_> = inputs.iter().map(by_scheme).collect();
        let mut used: HashSet<_> = answers.iter().flatten().map(|answer| answer.file).collect();
        let folders: Vec<_> = folders.iter().map(Folder::new).collect();
        for (input, answer) in inputs.iter().zip(&mut answers).filter(|(_, it)| it.is_none()) {
            *answer = folders.iter().enumerate().find_map(|(index, folder)| {
                Some(Answer { folder: Some(index), ..folder.answer_to(input, rivals)? })
            });
            if answer.is_none() {
                *answer = input.readings.iter().find_map(|reading| {
                    let is_free = |file: &OsStr, it: &Reading| {
                        !used.contains(file) && rivals.allow(reading, it)
                    };
                    self.best(reading, reading.answer_words(), is_free)
                });
                used.extend(answer.as_ref().map(|answer| answer.file));
            }
        }
        answers
    }
}

/// The readings of a folder's inputs, by key. Those with one key may want the same answer.
struct Rivals<'a>(HashMap<String, Vec<&'a Reading>>);

impl<'a> Rivals<'a> {
    fn among(inputs: &'a [Input]) -> Rivals<'a> {
        let mut by_key: HashMap<_, Vec<_>> = HashMap::new();
        for reading in inputs.iter().flat_map(|input| &input.readings) {
            by_key.entry(reading.key()).or_insert_with(|| Vec::with_capacity(1)).push(reading);
        }
        Rivals(by_key)
    }

    fn like(&self, reading: &Reading) -> &[&'a Reading] {
        self.0.get(&reading.key()).map_or(&[], Vec::as_slice)
    }

    fn allow(&self, input: &Reading, answer: &Reading) -> bool {
        !self.like(input).iter().any(|rival| has_better_claim(rival, input, answer))
    }
}

/// `a.out` belongs to `a.in` and not to `A.in`, and `out1.txt` to `in1.txt` and not `input1.txt`.
fn has_better_claim(rival: &Reading, input: &Reading, answer: &Reading) -> bool {
    let is_own = |reading: &Reading| reading.own_answer_words().contains(&answer.word);
    if rival.word == input.word {
        answer.pattern == rival.pattern && answer.pattern != input.pattern
    } else {
        is_own(rival) && !is_own(input)
    }
}

/// A folder of answers, where a file may also have the very name of its input.
struct Folder<'a> {
    names: &'a Names,
    by_lower_case: HashMap<String, &'a OsStr>,
}

impl<'a> Folder<'a> {
    fn new(names: &'a Names) -> Folder<'a> {
        let entry = |file: &'a OsString| (naming::decoded(file).to_lowercase(), file.as_os_str());
        Folder { names, by_lower_case: names.files.iter().map(entry).collect() }
    }

    fn answer_to(&self, input: &Input, rivals: &Rivals) -> Option<Answer<'a>> {
        let swapped = |reading: &Reading| {
            let words = [reading.answer_words(), reading.own_answer_words()].concat();
            self.names.best(reading, &words, |_, answer| rivals.allow(reading, answer))
        };
        input.readings.iter().find_map(swapped).or_else(|| {
            let exact = self.names.files.binary_search_by(|file| file.as_os_str().cmp(input.file));
            let file = match exact {
                Ok(index) => &self.names.files[index],
                Err(_) => *self.by_lower_case.get(&naming::decoded(input.file).to_lowercase())?,
            };
            Some(Answer { folder: None, file, other: None })
        })
    }
}

impl<'a> Input<'a> {
    fn new(file: &'a OsStr, answer_folders: Option<&[Names]>) -> Input<'a> {
        let readings = naming::as_input(file);
        let certainty = if readings.iter().any(|reading| reading.scheme().is_some()) {
            Certainty::Certain
        } else if answer_folders.is_some() || file.as_encoded_bytes().iter().any(u8::is_ascii_digit)
        {
            Certainty::Likely
        } else {
            Certainty::Doubtful
        };
        Input { file, certainty, answer: None, readings }
    }

    /// The usual names for its answer. The last is the one to give a new answer.
    pub fn answer_names(&self, in_other_folder: bool) -> Vec<OsString> {
        match self.readings.first() {
            Some(reading) if !(in_other_folder && reading.word.is_empty()) => {
                let words =
                    reading.scheme().map_or(&reading.own_answer_words()[..1], |it| it.answers);
                words.iter().map(|word| reading.renamed(self.file, word)).collect()
            }
            _ => vec![self.file.into()],
        }
    }
}

#[cfg(test)]
mod tests;
