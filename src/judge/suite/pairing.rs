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
        let mut by_key: HashMap<String, Vec<&Reading>> = HashMap::new();
        for reading in inputs.iter().flat_map(|input| &input.readings) {
            by_key.entry(reading.key()).or_insert_with(|| Vec::with_capacity(1)).push(reading);
        }
        let is_free = |input: &Reading, answer: &Reading| {
            !by_key[&input.key()].iter().any(|rival| has_better_claim(rival, input, answer))
        };

        // The schemes come first, and an answer that they use is no other input's.
        let by_scheme = |input: &Input| {
            let (reading, scheme) =
                input.readings.iter().find_map(|it| Some((it, it.scheme()?)))?;
            self.best(reading, scheme.answers, |_, answer| is_free(reading, answer))
        };
        let mut answers: Vec<_> = inputs.iter().map(by_scheme).collect();
        let mut used: HashSet<_> = answers.iter().flatten().map(|answer| answer.file).collect();
        let folders: Vec<_> = answer_folders.unwrap_or_default().iter().map(Folder::new).collect();
        for (input, answer) in
            inputs.iter().zip(&mut answers).filter(|(_, answer)| answer.is_none())
        {
            let in_folder = |(index, folder): (usize, &Folder<'a>)| {
                Some(Answer { folder: Some(index), ..folder.answer_to(input, is_free)? })
            };
            let beside = |reading: &Reading| {
                let is_free = |file: &OsStr, answer: &Reading| {
                    !used.contains(file) && is_free(reading, answer)
                };
                self.best(reading, reading.answer_words(), is_free)
            };
            *answer = (folders.iter().enumerate().find_map(in_folder))
                .or_else(|| input.readings.iter().find_map(beside));
            used.extend(answer.iter().filter(|it| it.folder.is_none()).map(|it| it.file));
        }

        let is_alone = |(index, answer): &&(usize, Reading)| {
            let has_input = |inputs: &Vec<&Reading>| inputs.iter().any(|it| it.scheme().is_some());
            answer.scheme().is_some()
                && !used.contains(self.files[*index].as_os_str())
                && !by_key.get(&answer.key()).is_some_and(has_input)
        };
        let alone = self.answers.values().flatten().filter(is_alone);
        let answers_alone = alone.map(|(index, _)| self.files[*index].as_os_str()).collect();
        inputs.iter_mut().zip(answers).for_each(|(input, answer)| input.answer = answer);
        inputs.retain(|input| {
            let is_answer = used.contains(input.file)
                || (input.readings.is_empty()
                    && input.answer.is_none()
                    && !naming::as_answer(input.file).is_empty());
            input.certainty == Certainty::Certain || !is_answer
        });
        Pairing { inputs, answers_alone }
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

    fn answer_to(
        &self,
        input: &Input,
        is_free: impl Fn(&Reading, &Reading) -> bool,
    ) -> Option<Answer<'a>> {
        let swapped = |reading: &Reading| {
            let words = [reading.answer_words(), reading.own_answer_words()].concat();
            self.names.best(reading, &words, |_, answer| is_free(reading, answer))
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
mod tests {
    use super::*;

    fn names(files: &str) -> Names {
        Names::new(files.split_whitespace().map(OsString::from).collect())
    }

    /// `a>b` is a pair, `(c)` another possible answer, `a?b` an input that lacks `b`, and `!b` an
    /// answer alone. A digit before `/` is a folder of answers.
    fn paired(files: &str, answer_folders: Option<&[&str]>) -> String {
        let folders: Option<Vec<_>> =
            answer_folders.map(|all| all.iter().map(|it| names(it)).collect());
        let own = names(files);
        let Pairing { inputs, mut answers_alone } = own.pair(folders.as_deref());
        let text = |name: &OsStr| name.to_str().unwrap().to_string();
        let show = |input: &Input| match &input.answer {
            Some(Answer { folder, file, other }) => format!(
                "{}>{}{}{}",
                text(input.file),
                folder.map_or(String::new(), |index| format!("{index}/")),
                text(file),
                other.map_or(String::new(), |other| format!("({})", text(other))),
            ),
            None => {
                let wanted = input.answer_names(folders.is_some());
                format!("{}?{}", text(input.file), text(wanted.last().unwrap()))
            }
        };
        answers_alone.sort();
        let alone = answers_alone.iter().map(|answer| format!("!{}", text(answer)));
        inputs.iter().map(show).chain(alone).collect::<Vec<_>>().join(" ")
    }

    fn assert_paired(examples: &[(&str, &str)]) {
        for (files, expected) in examples {
            assert_eq!(paired(files, None), *expected, "{files}");
        }
    }

    #[test]
    fn each_kind_of_name_is_paired_whatever_its_letter_case() {
        let pairs = "1.in>1.ans 1.in>1.sol a.b.in>a.b.out hanoi.i10>hanoi.o10 in>out in2>out2 \
            entrada>saida entrada3>saida3 AÇÃO.IN>ação.Out H.I1>h.O1 entrada1.txt>saida1.txt \
            in1.txt>ans1.txt 1.in.txt>1.out.txt t.in.1a>t.out.1a input_007.TXT>OUTPUT_007.txt \
            arq01.in>arq01.res 01>01.a 7>7.A in1>answer1 in1.dat>expected1.dat 1.input>1.output \
            entrada1>SAÍDA1 entrada1>sai\u{301}da1 input1.in>output1.out in1.in.txt>in1.out.txt \
            a.1-in>a.1-sol";
        for pair in pairs.split(' ') {
            assert_eq!(paired(&pair.replace('>', " "), None), pair);
        }
    }

    #[test]
    fn other_files_are_ignored() {
        let files = "README.md in~ in1.txt~ in.cpp gera_in.sh 1.in.bak sol sol1 ans1.txt 01.a main.o \
            main.i a.in1 i1 main1.txt inputs1.txt linha1.dat 1a 1.txt";
        assert_eq!(paired(files, None), "");
    }

    #[test]
    fn the_best_answer_is_chosen() {
        assert_paired(&[
            ("1.in 1.out 1.sol 1.ans", "1.in>1.ans"),
            ("a.in a.out A.SOL", "a.in>A.SOL"),
            ("in1 ans1 out1 out01", "in1>out1 !out01"),
            ("in1.txt res1.txt sol1.txt out1.txt", "in1.txt>sol1.txt"),
            ("a.in a.OUT a.out", "a.in>a.out"),
            ("a.IN a.OUT a.out", "a.IN>a.OUT"),
            ("In1 OUT1 Out1 out1", "In1>Out1"),
            ("a.in A.out a.out", "a.in>a.out"),
            ("1.in 1.res 1.out", "1.in>1.out(1.res)"),
            ("1.in 1.res 1.ans", "1.in>1.ans"),
        ]);
    }

    #[test]
    fn no_input_takes_the_answer_of_another() {
        assert_paired(&[
            ("a.in A.in a.out A.ans", "A.in>A.ans a.in>a.out"),
            ("a.in A.in a.out", "A.in?A.out a.in>a.out"),
            ("in1 entrada1 saida1", "entrada1>saida1 in1?out1"),
            ("in1.txt input1.txt output1.txt", "in1.txt?out1.txt input1.txt>output1.txt"),
            ("1.in 1.input 1.ans", "1.in>1.ans 1.input?1.output"),
            ("1 1.in 1.out", "1?1.a 1.in>1.out"),
        ]);
    }

    #[test]
    fn a_missing_answer_is_named_as_its_input_is() {
        assert_paired(&[
            (
                "1.IN Entrada1.txt h.i1 input2",
                "1.IN?1.OUT Entrada1.txt?Saida1.txt h.i1?h.o1 input2?output2",
            ),
            ("2.out 2.res out3 h.o1 output4", "!2.out !h.o1 !out3"),
            ("01 01.out", "01?01.a !01.out"),
        ]);
    }

    #[test]
    fn a_folder_of_inputs_pairs_with_the_folders_beside_it() {
        for (files, folders, expected) in [
            ("A_1 a_1 B", &["a_1 A_1 b"][..], "A_1>0/A_1 B>0/b a_1>0/a_1"),
            ("1.in 2.in h.i1", &["1.out 2.in h.o1"], "1.in>0/1.out 2.in>0/2.in h.i1>0/h.o1"),
            ("input00.txt 01", &["01", "output00.txt 01"], "01>0/01 input00.txt>1/output00.txt"),
            ("1.in 1.out 2.out", &["1.out"], "1.in>1.out !2.out"),
            ("01 1.in A_1 gen.py a~ README.md", &["gen.py"], "01?01 1.in?1.out A_1?A_1"),
        ] {
            assert_eq!(paired(files, Some(folders)), expected);
        }
    }

    #[test]
    fn a_new_name_needs_a_digit_or_a_folder_of_inputs() {
        let certainty = |file: &str, folders| Input::new(file.as_ref(), folders).certainty;
        let pair = [names("")];
        assert_eq!(certainty("in", None), Certainty::Certain);
        assert_eq!(certainty("input1.txt", None), Certainty::Likely);
        assert_eq!(certainty("input.txt", Some(&pair)), Certainty::Likely);
        assert_eq!(certainty("input.txt", None), Certainty::Doubtful);
    }
}
