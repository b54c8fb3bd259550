//! Which exercises the name of a program stands for.
//!
//! An exercise's whole name beats a part of its title, and a word beats a number.
//! Apart from that, the name of the file comes first, and then those of its
//! folders, from the nearest one up.

use crate::natural::plain_letters;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

/// What the number after a word counts.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Question,
    /// It is a question in the name of a file, and a whole list in that of a student's folder.
    Task,
    /// A list, a version or a person.
    Other,
}

const LABELS: [(Label, &str); 3] = [
    (
        Label::Question,
        "q qt qst ques quest questao question e ex exc exe exec exer exerc exerci exercicio \
         execicio exercico exercise prob problema problem pergunta item desafio",
    ),
    (Label::Task, "p at atv atvd ativ atividade tarefa task programa prog"),
    (
        Label::Other,
        "l lista list exercicios exercises questoes aula semana week modulo unidade cap capitulo \
         lab prova trabalho v ver versao version rev tentativa copia copy aluno aluna student \
         grupo group dupla turma",
    ),
];

/// These may stand between the two numbers of a range, as in `1001 a 1100`.
const RANGE_WORDS: [&str; 4] = ["a", "ao", "ate", "to"];

/// A longer number with no label is more likely that of a student.
const MAX_QUESTION_DIGITS: usize = 4;

/// A run of letters or of digits, in plain small letters and with no leading zeros.
#[derive(Clone, PartialEq)]
enum Word {
    Letters(String),
    Number(String),
}

/// The name of an exercise, ready to be looked for.
pub struct ExerciseName {
    whole: Vec<Word>,
    /// The number of its question: 3 for `3`, `ex3` and `3-soma`.
    number: Option<Word>,
    /// The words that name it: `soma` and `1-soma` for `1-soma`, and none for `ex3`.
    titles: Vec<Vec<Word>>,
}

/// One part of the path of a program.
struct Part {
    words: Vec<Word>,
    is_folder: bool,
}

impl ExerciseName {
    pub fn new(name: &str) -> ExerciseName {
        let part = Part { words: words(name), is_folder: false };
        let number = part.labelled_numbers().first().copied().or(part.first_number()).cloned();
        let whole = part.words;
        let titles = match &whole[..] {
            [Word::Number(_)] => Vec::new(),
            [Word::Letters(_), Word::Number(_)] if number.is_some() => Vec::new(),
            [Word::Number(_), title @ ..] => vec![whole.clone(), title.to_vec()],
            [Word::Letters(_), second, title @ ..] if number.as_ref() == Some(second) => {
                vec![whole.clone(), title.to_vec()]
            }
            _ => vec![whole.clone()],
        };
        ExerciseName { whole, number, titles }
    }

    /// The `a` of `1a` is too short to name it alone, and the `2` of `1-2` is no word.
    fn place_of_title(&self, name: &[Word]) -> Option<Range<usize>> {
        let mut titles = self.titles.iter();
        let whole = place_of(titles.next()?, name);
        let is_word =
            |title: &&Vec<Word>| matches!(&title[0], Word::Letters(word) if word.len() > 1);
        whole.or_else(|| place_of(titles.find(is_word)?, name))
    }

    /// Says whether a name is only some words of the title, in their order and with the first one.
    /// `Lista 1` starts many titles, so a label is no such first word.
    fn is_shortened_to(&self, name: &[Word]) -> bool {
        let Some([Word::Letters(first), others @ ..]) = self.titles.last().map(Vec::as_slice)
        else {
            return false;
        };
        let name: String = name.iter().map(Word::spelling).collect();
        // Each of these is what some choice among the words so far leaves of the name.
        let mut rests = BTreeSet::from_iter(name.strip_prefix(first));
        for word in others.iter().map(Word::spelling) {
            let shorter: Vec<_> =
                rests.iter().filter_map(|rest| rest.strip_prefix(&word)).collect();
            rests.extend(shorter);
        }
        rests.contains("") && name.len() > 1 && label_of(first).is_none()
    }
}

/// Lists the exercises that the path of a program names, by their index.
pub fn exercises_named_by(program: &Path, exercises: &[ExerciseName]) -> Vec<usize> {
    let parts = parts_of(program);
    for part in &parts {
        let named = named_by_title(&part.words, exercises);
        if !named.is_empty() {
            return named;
        }
    }
    let by_number = named_by_number(&parts, exercises);
    let is_spelled_out = |&exercise: &usize| {
        parts.iter().any(|part| place_of(&exercises[exercise].whole, &part.words).is_some())
    };
    if !by_number.iter().any(is_spelled_out) {
        for part in &parts {
            let named = indexes_where(exercises, |exercise| exercise.is_shortened_to(&part.words));
            if !named.is_empty() {
                return named;
            }
        }
    }
    by_number
}

/// Says whether a program is named for a question by a number which a numbered list lacks.
pub fn is_for_another_list(program: &Path, exercises: &[ExerciseName]) -> bool {
    let has_question = |part: &Part| {
        let is_short = |word: &Word| word.spelling().len() <= "#".len() + MAX_QUESTION_DIGITS;
        !part.labelled_numbers().is_empty() || part.first_number().is_some_and(is_short)
    };
    let is_numbered = exercises.iter().all(|exercise| exercise.number.is_some());
    let names_a_question =
        parts_of(program).iter().any(|part| !part.is_range() && has_question(part));
    is_numbered && names_a_question && exercises_named_by(program, exercises).is_empty()
}

/// Splits a path into the name of its file, and those of its folders from the nearest one up.
fn parts_of(program: &Path) -> Vec<Part> {
    let mut parts = Vec::new();
    for name in program.with_extension("").iter().rev() {
        let words = words(without_copy_number(&name.to_string_lossy()));
        parts.push(Part { words, is_folder: !parts.is_empty() });
    }
    parts
}

fn named_by_title(name: &[Word], exercises: &[ExerciseName]) -> Vec<usize> {
    let places: Vec<_> = exercises.iter().map(|exercise| exercise.place_of_title(name)).collect();
    let mut named = Vec::new();
    for (exercise, place) in places.iter().enumerate() {
        let Some(place) = place else { continue };
        // `soma dupla.py` is for `soma-dupla`, and not for `soma` too.
        let is_longer = |other: &Range<usize>| {
            other != place && other.start <= place.start && place.end <= other.end
        };
        if !places.iter().flatten().any(is_longer) {
            named.push(exercise);
        }
    }
    named
}

/// The nearest number with a label, such as `q3`, ends the search. A bare number on the way counts
/// too, because `ex1/2.py` may be a second question or a second try.
fn named_by_number(parts: &[Part], exercises: &[ExerciseName]) -> Vec<usize> {
    let mut named = Vec::new();
    let mut has_bare_number = false;
    for part in parts.iter().filter(|part| !part.is_range()) {
        if let Some(labelled) = part.named_with_label(exercises) {
            named.extend(labelled);
            break;
        }
        if !has_bare_number {
            named = indexes_where(exercises, |exercise| part.has_bare_number_of(exercise));
            has_bare_number = part.first_number().is_some() || !named.is_empty();
        }
    }
    named.sort_unstable();
    named.dedup();
    named
}

impl Part {
    /// Gives the exercises of its labelled numbers, if it has such numbers.
    fn named_with_label(&self, exercises: &[ExerciseName]) -> Option<Vec<usize>> {
        let spelled_out = indexes_where(exercises, |exercise| {
            exercise.whole.len() > 1 && place_of(&exercise.whole, &self.words).is_some()
        });
        if !spelled_out.is_empty() {
            return Some(spelled_out);
        }
        let numbers = self.labelled_numbers();
        if numbers.is_empty() {
            return None;
        }
        Some(indexes_where(exercises, |exercise| {
            exercise.number.as_ref().is_some_and(|number| numbers.contains(&number))
        }))
    }

    fn labelled_numbers(&self) -> Vec<&Word> {
        let mut numbers = Vec::new();
        for (index, word) in self.words.iter().enumerate() {
            let is_question = match self.label_before(index) {
                Some(Label::Question) => true,
                Some(Label::Task) => !self.is_folder,
                Some(Label::Other) | None => false,
            };
            if is_question && matches!(word, Word::Number(_)) {
                numbers.push(word);
            }
        }
        numbers
    }

    /// A bare number must start the name, unless it is the whole name of the exercise.
    fn has_bare_number_of(&self, exercise: &ExerciseName) -> bool {
        let Some(number) = &exercise.number else { return false };
        if exercise.whole.len() > 1 {
            return self.first_number() == Some(number);
        }
        let mut words = self.words.iter().enumerate();
        words.any(|(index, word)| word == number && self.label_before(index).is_none())
    }

    fn first_number(&self) -> Option<&Word> {
        self.words.first().filter(|word| matches!(word, Word::Number(_)))
    }

    fn label_before(&self, index: usize) -> Option<Label> {
        let Some(Word::Letters(before)) = self.words[..index].last() else { return None };
        label_of(before)
    }

    /// A folder such as `1001 - 1100` holds many questions, and is named for none.
    fn is_range(&self) -> bool {
        let has_range_at = |start: usize| match &self.words[start..] {
            [Word::Number(_), Word::Number(_), ..] => true,
            [Word::Number(_), Word::Letters(word), Word::Number(_), ..] => {
                RANGE_WORDS.contains(&word.as_str())
            }
            _ => false,
        };
        self.is_folder && (0..self.words.len()).any(has_range_at)
    }
}

fn label_of(word: &str) -> Option<Label> {
    let (label, _) =
        LABELS.iter().find(|(_, words)| words.split(' ').any(|known| known == word))?;
    Some(*label)
}

fn indexes_where(exercises: &[ExerciseName], holds: impl Fn(&ExerciseName) -> bool) -> Vec<usize> {
    (0..exercises.len()).filter(|&index| holds(&exercises[index])).collect()
}

/// Finds whole words of a name that spell the `wanted` ones, whatever separates them.
fn place_of(wanted: &[Word], name: &[Word]) -> Option<Range<usize>> {
    let wanted: String = wanted.iter().map(Word::spelling).collect();
    for start in 0..name.len() {
        let mut spelled = String::new();
        for (index, word) in name.iter().enumerate().skip(start) {
            spelled += &word.spelling();
            if spelled == wanted {
                return Some(start..index + 1);
            }
        }
    }
    None
}

impl Word {
    /// A number gets a `#` before it, so that `1` and `0` can never spell `10`.
    fn spelling(&self) -> String {
        match self {
            Word::Letters(letters) => letters.clone(),
            Word::Number(digits) => format!("#{digits}"),
        }
    }
}

fn words(name: &str) -> Vec<Word> {
    let characters: Vec<char> = plain_letters(name).chars().collect();
    let kind = |character: &char| (character.is_ascii_digit(), character.is_alphabetic());
    let mut words = Vec::new();
    for run in characters.chunk_by(|left, right| kind(left) == kind(right)) {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() {
            words.push(Word::Number(text.trim_start_matches('0').into()));
        } else if run[0].is_alphabetic() {
            words.push(Word::Letters(text));
        }
    }
    words
}

/// A browser calls a second download `NAME (1)`. That number is no exercise's.
fn without_copy_number(name: &str) -> &str {
    match name.strip_suffix(')').and_then(|start| start.rsplit_once('(')) {
        Some((start, number)) if number.parse::<u32>().is_ok() && !start.is_empty() => start,
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_named(exercises: &str, programs: &[(&str, &str)]) {
        let folders: Vec<_> = exercises.split(' ').collect();
        let exercises: Vec<_> = folders.iter().map(|name| ExerciseName::new(name)).collect();
        for (program, expected) in programs {
            let named = exercises_named_by(program.as_ref(), &exercises);
            let named: Vec<_> = named.iter().map(|&index| folders[index]).collect();
            assert_eq!(named.join(" "), *expected, "{program}");
        }
    }

    #[test]
    fn an_exercise_is_named_by_whole_words() {
        let programs = [
            ("DIVISOR (1).py", "divisor"),
            ("Media.py", "média"),
            ("me\u{301}dia_v2.c", "média"),
            ("L1/soma/main.c", "soma"),
            ("soma/divisor.c", "divisor"),
            ("soma.zip/src/main.rs", "soma"),
            ("SomaDupla.java", "soma-dupla"),
            ("soma dupla.py", "soma-dupla"),
            ("soma e media.py", "soma média"),
            ("somatorio.py", ""),
        ];
        assert_named("soma média divisor soma-dupla", &programs);
    }

    #[test]
    fn the_number_of_a_question_names_it_however_its_folder_is_called() {
        for [one, two, three] in [["ex1", "ex2", "ex3"], ["q1", "q2", "q03"], ["1", "2", "3"]] {
            let programs = [
                ("questao3.py", three),
                ("Exercício 03.py", three),
                ("lista1_q3.py", three),
                ("3.py", three),
                ("exec03.c", three),
                ("atv3.c", three),
                ("01 - problema 3.py", three),
                ("Lista 2/3/main.c", three),
                ("Atividade 2/atividade3.c", three),
                ("ex1/v3.py", one),
                ("ex1_v2.py", one),
                ("ex1/ex2.py", two),
                ("ex1/2.py", &format!("{one} {two}")),
                ("ex1/ex7.py", ""),
                ("3/7.py", ""),
                ("1 - 100/main.py", ""),
                ("ex 1 a 3/main.py", ""),
                ("Lista1/dobro.py", ""),
                ("aluno2.py", ""),
                ("ex10.py", ""),
                ("main (3).py", ""),
            ];
            assert_named(&format!("{one} {two} {three}"), &programs);
        }
    }

    #[test]
    fn a_number_with_no_label_counts_only_as_a_whole_name() {
        assert_named("ex1 1001", &[("Untitled1.cpp", ""), ("Bee1001.cpp", "1001")]);
        assert_named("1001 1004", &[("1001 - 1100/1004.py", "1004")]);
        assert_named("atividade1 atividade2", &[("Atividade 2/main.c", "atividade2")]);
        assert_named("l1-ex1 l2-ex1", &[("L2_ex1.c", "l2-ex1"), ("q1.c", "l1-ex1 l2-ex1")]);
    }

    #[test]
    fn some_words_of_a_title_name_it_if_they_start_with_the_first() {
        let programs = [
            ("ParImpar.py", "2_Par_ou_ímpar"),
            ("ex2/Maior.java", "4_Maior_do_vetor"),
            ("maior_vetor/main.c", "4_Maior_do_vetor"),
            ("vetor.py", ""),
            ("parcelas.py", ""),
            ("impar_par.py", ""),
            ("maior_de_dois.py", ""),
            ("soma.py", "soma"),
            ("soma/par.py", "soma"),
            ("ex7/par.py", "ex7"),
            ("Lista1/main.py", ""),
        ];
        assert_named("2_Par_ou_ímpar 4_Maior_do_vetor soma soma_dupla ex7 lista1_media", &programs);
    }

    #[test]
    fn only_a_numbered_list_can_lack_a_number() {
        let numbered = ["ex1", "2-soma"].map(ExerciseName::new);
        for program in ["ex7.c", "7.py", "Questão 7/main.c", "ex1/ex7.c"] {
            assert!(is_for_another_list(program.as_ref(), &numbered), "{program}");
        }
        for program in ["ex2.c", "main.c", "lista7.c", "20261234.c", "ex7_soma.c", "3 a 9/a.c"] {
            assert!(!is_for_another_list(program.as_ref(), &numbered), "{program}");
        }
        assert!(!is_for_another_list("ex7.c".as_ref(), &["ex1", "soma"].map(ExerciseName::new)));
    }

    #[test]
    fn a_word_beats_a_number() {
        let programs = [
            ("soma.py", "1-soma"),
            ("q2.py", "ex2_produto"),
            ("soma2.py", "1-soma"),
            ("ex1/produto.py", "ex2_produto"),
            ("a.py", ""),
        ];
        assert_named("1-soma ex2_produto 3a", &programs);
    }
}
