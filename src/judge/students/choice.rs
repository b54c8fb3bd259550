//! Which program of a student is for which exercise. It looks only at names and scores.
//!
//! Before the grading, [`plan`] says which program is tried on which exercise. After it,
//! [`choose`] says which of those trials count.

use crate::natural::plain_letters;
use std::cmp::Ordering;
use std::ops::Range;
use std::path::Path;

/// What [`plan`] knows of a program.
pub struct Candidate<'a> {
    pub name: &'a Path,
    /// Another program imports it, so it may be no program at all.
    pub may_be_module: bool,
}

/// One program on one exercise, both given by their index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub program: usize,
    pub exercise: usize,
    pub reason: Reason,
}

/// Why a program is tried on an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Its name or its folder's says so.
    Named,
    /// There is no other exercise.
    OnlyExercise,
    /// It may be for this one, and counts only where it passes most.
    Guess,
}

/// How a trial went, if it could be graded.
#[derive(Clone, Copy)]
pub struct Merit {
    pub mark: u64,
    pub passed: usize,
    pub cases: usize,
}

impl Merit {
    pub fn passed_all(&self) -> bool {
        self.passed == self.cases
    }
}

pub fn plan(programs: &[Candidate], exercises: &[String]) -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut nameless = Vec::new();
    for (program, candidate) in programs.iter().enumerate() {
        let named = exercises_named_by(candidate.name, exercises);
        if named.is_empty() && !candidate.may_be_module {
            nameless.push(program);
        }
        let reason = if candidate.may_be_module { Reason::Guess } else { Reason::Named };
        trials.extend(named.into_iter().map(|exercise| Trial { program, exercise, reason }));
    }

    let has_program = |exercise| {
        trials.iter().any(|trial| trial.exercise == exercise && trial.reason == Reason::Named)
    };
    let lacking: Vec<_> = (0..exercises.len()).filter(|&exercise| !has_program(exercise)).collect();
    let reason = if exercises.len() == 1 { Reason::OnlyExercise } else { Reason::Guess };
    for program in nameless {
        trials.extend(lacking.iter().map(|&exercise| Trial { program, exercise, reason }));
    }
    trials
}

/// Gives the trials that stand for each exercise, as indexes. The one that counts comes first, and
/// the others are more versions.
pub fn choose(trials: &[Trial], merits: &[Option<Merit>], exercises: usize) -> Vec<Vec<usize>> {
    let mut versions = vec![Vec::new(); exercises];
    let mut guesses = Vec::new();
    let all: Vec<usize> = (0..trials.len()).collect();
    for of_program in all.chunk_by(|&left, &right| trials[left].program == trials[right].program) {
        if trials[of_program[0]].reason == Reason::Guess {
            guesses.push(best_guesses(of_program, merits));
            continue;
        }
        for &trial in of_program {
            versions[trials[trial].exercise].push(trial);
        }
    }

    // A program that does equally well on several exercises waits, and then fills a gap if it can.
    guesses.sort_by_key(Vec::len);
    for tied in guesses {
        let taken = |&trial: &usize| versions[trials[trial].exercise].len();
        if let Some(trial) = tied.into_iter().min_by_key(taken) {
            versions[trials[trial].exercise].push(trial);
        }
    }

    for of_exercise in &mut versions {
        let rank = |trial: usize| merits[trial].map(|merit| (merit.mark, merit.passed));
        of_exercise.sort_by(|&left, &right| rank(right).cmp(&rank(left)).then(left.cmp(&right)));
    }
    versions
}

/// Finds the trials in which a program passes the largest part of the cases, and at least one.
fn best_guesses(trials: &[usize], merits: &[Option<Merit>]) -> Vec<usize> {
    let mut best = Vec::new();
    let mut most = Merit { mark: 0, passed: 0, cases: 1 };
    for &trial in trials {
        let Some(merit) = merits[trial] else { continue };
        match (merit.passed * most.cases).cmp(&(most.passed * merit.cases)) {
            Ordering::Greater => {
                most = merit;
                best = vec![trial];
            }
            Ordering::Equal if merit.passed > 0 => best.push(trial),
            _ => {}
        }
    }
    best
}

/// Looks at the name of the file, and then at those of its folders, from the nearest one up.
fn exercises_named_by(program: &Path, exercises: &[String]) -> Vec<usize> {
    for name in program.with_extension("").iter().rev() {
        let named = exercises_in(&name.to_string_lossy(), exercises);
        if !named.is_empty() {
            return named;
        }
    }
    Vec::new()
}

fn exercises_in(name: &str, exercises: &[String]) -> Vec<usize> {
    let name = words(without_copy_number(name));
    let places: Vec<_> = exercises.iter().map(|exercise| place_of(exercise, &name)).collect();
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

/// Finds whole words of a name that spell an exercise, whatever separates them.
fn place_of(exercise: &str, name: &[String]) -> Option<Range<usize>> {
    let wanted = words(exercise).concat();
    for start in 0..name.len() {
        let mut spelled = String::new();
        for (index, word) in name.iter().enumerate().skip(start) {
            spelled += word;
            if spelled == wanted {
                return Some(start..index + 1);
            }
        }
    }
    None
}

/// Splits a name into its runs of letters and its numbers, in plain small letters. A number loses
/// its leading zeros, and gets a `#` before it, so that `1` and `0` can never spell `10`.
fn words(name: &str) -> Vec<String> {
    let characters: Vec<char> = plain_letters(name).chars().collect();
    let kind = |character: &char| (character.is_ascii_digit(), character.is_alphabetic());
    let mut words = Vec::new();
    for run in characters.chunk_by(|left, right| kind(left) == kind(right)) {
        let word = String::from_iter(run);
        if run[0].is_ascii_digit() {
            words.push(format!("#{}", word.trim_start_matches('0')));
        } else if run[0].is_alphabetic() {
            words.push(word);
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

    fn names(list: &str) -> Vec<String> {
        list.split(' ').map(String::from).collect()
    }

    #[test]
    fn an_exercise_is_named_by_whole_words() {
        let exercises = names("soma média divisor ex1 ex2 soma-dupla 3");
        for (program, expected) in [
            ("DIVISOR (1).py", "divisor"),
            ("Media.py", "média"),
            ("me\u{301}dia_v2.c", "média"),
            ("L1/soma/main.c", "soma"),
            ("soma/divisor.c", "divisor"),
            ("soma.zip/src/main.rs", "soma"),
            ("soma2.py", "soma"),
            ("Ex 01.py", "ex1"),
            ("SomaDupla.java", "soma-dupla"),
            ("soma dupla.py", "soma-dupla"),
            ("soma e media.py", "soma média"),
            ("questao03.py", "3"),
            ("ex10.py", ""),
            ("ex (1).py", ""),
            ("main (3).py", ""),
            ("somatorio.py", ""),
        ] {
            let named = exercises_named_by(program.as_ref(), &exercises);
            let named: Vec<_> = named.iter().map(|&index| exercises[index].as_str()).collect();
            assert_eq!(named.join(" "), expected, "{program}");
        }
    }

    /// Each program has the cases that it would pass in each exercise, of 2, 2 and 10.
    fn chosen(exercises: &str, programs: &[(&str, [usize; 3])]) -> Vec<String> {
        let exercises = names(exercises);
        let candidates: Vec<_> = programs
            .iter()
            .map(|(name, _)| Candidate { name: name.as_ref(), may_be_module: name.ends_with('?') })
            .collect();
        let trials = plan(&candidates, &exercises);
        let merit = |trial: &Trial| {
            let passed = programs[trial.program].1[trial.exercise];
            let cases = [2, 2, 10][trial.exercise];
            Some(Merit { mark: (100 * passed / cases) as u64, passed, cases })
        };
        let merits: Vec<_> = trials.iter().map(merit).collect();
        let show = |versions: &Vec<usize>| {
            let names = versions.iter().map(|&trial| programs[trials[trial].program].0);
            names.collect::<Vec<_>>().join(" ")
        };
        choose(&trials, &merits, exercises.len()).iter().map(show).collect()
    }

    #[test]
    fn the_best_version_counts() {
        let programs = [("a.c", [1, 0, 0]), ("a2.c", [2, 0, 0]), ("b.c", [2, 0, 0])];
        assert_eq!(chosen("a b c", &programs), ["a2.c a.c", "b.c", ""]);
    }

    #[test]
    fn a_nameless_program_counts_where_it_passes_most_of_what_is_lacking() {
        assert_eq!(chosen("a b c", &[("q.c", [2, 0, 3]), ("r.c", [0, 0, 0])]), ["q.c", "", ""]);
        assert_eq!(chosen("a b c", &[("a.c", [0, 0, 0]), ("q.c", [2, 0, 3])]), ["a.c", "", "q.c"]);
        assert_eq!(chosen("a b c", &[("q.c", [1, 1, 0]), ("r.c", [2, 0, 0])]), ["r.c", "q.c", ""]);
        assert_eq!(chosen("a", &[("q.c", [0, 0, 0])]), ["q.c"]);
    }

    #[test]
    fn a_module_with_the_name_of_an_exercise_does_not_hide_its_program() {
        assert_eq!(chosen("a b", &[("a.py?", [0, 0, 0]), ("main.py", [2, 0, 0])]), ["main.py", ""]);
        assert_eq!(chosen("a b", &[("a.py?", [2, 0, 0]), ("b.py", [0, 0, 0])]), ["a.py?", "b.py"]);
    }
}
