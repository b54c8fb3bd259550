//! The search for a small input on which a program is wrong.
//!
//! Each round depends only on its number, and results are taken in order, so the find is the same
//! however many rounds run at once.

use super::{Grade, Grader, attempt, parallel};
use crate::fault::{Concern, Fault, Warning};
use crate::process::{Limits, Scratch, Spool};
use crate::program::Program;
use std::collections::HashSet;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead};
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

const MAX_SIZE: usize = 100;
/// After a find, how many times a smaller one is looked for, and among how many inputs each time.
const SHRINK_PASSES: usize = 3;
const SHRINK_ROUNDS: RangeInclusive<usize> = 100..=300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// Below 2³¹, so that it fits an `int`.
    pub seed: u32,
    pub size: usize,
}

pub struct Generator<'a> {
    pub program: &'a Program,
    /// One of our solvers, which takes flags.
    pub is_ours: bool,
}

pub struct Stress<'a> {
    pub generator: Generator<'a>,
    /// A checker may need none.
    pub reference: Option<&'a Program>,
    pub program: &'a Program,
    pub grader: &'a Grader,
    pub seed: u64,
    pub rounds: usize,
    pub threads: usize,
}

#[derive(Clone, Copy)]
pub enum Phase {
    Searching,
    Shrinking,
}

#[derive(Default)]
pub struct Outcome {
    /// Up to the first find.
    pub rounds_run: usize,
    pub find: Option<Find>,
    pub breakdown: Option<Breakdown>,
    pub warnings: Vec<Warning>,
}

pub struct Find {
    pub input: Input,
    pub grade: Grade,
    folder: Scratch,
}

/// What is known of a generated input.
#[derive(Clone, Copy)]
pub struct Input {
    pub round: Round,
    pub length: u64,
    digest: u64,
}

/// A round that could not be judged. It is never the program's failure.
pub struct Breakdown {
    pub round: Round,
    pub cause: Cause,
}

pub enum Cause {
    Generator(Box<Grade>),
    Reference(Box<Grade>),
    Fault(Fault),
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Cause {
        Cause::Fault(fault)
    }
}

/// For the generator and the reference, which may be brute force.
pub fn helper_limits(limits: &Limits) -> Limits {
    let relax = |time: Duration| time.saturating_mul(10).max(Duration::from_secs(10));
    let usual = Limits::default();
    Limits {
        time: relax(limits.time),
        cpu: limits.cpu.map(relax),
        memory: limits.memory.max(usual.memory),
        output: limits.output.max(usual.output),
    }
}

impl Round {
    /// An odd step gives 2³¹ rounds before a seed comes again.
    fn new(seed: u64, number: usize, size: usize) -> Round {
        let start = seed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33;
        let seed = start.wrapping_add((number as u64).wrapping_mul(0x9e37_79b1)) % (1 << 31);
        Round { seed: seed as u32, size }
    }
}

/// Rises from 1 in the first round to 100 in the last.
fn rising_size(number: usize, rounds: usize) -> usize {
    let [number, rounds, top] = [number, rounds, MAX_SIZE].map(|it| it as u128);
    let is_last = number > 0 && number + 1 == rounds;
    if is_last { MAX_SIZE } else { (1 + number * top / rounds) as usize }
}

impl Generator<'_> {
    pub fn arguments(&self, round: Round) -> Vec<OsString> {
        let (seed, size) = (round.seed.to_string(), round.size.to_string());
        let words = if self.is_ours {
            vec!["--random", "--seed", &seed, "--size", &size]
        } else {
            vec![&*seed, &size]
        };
        words.into_iter().map(OsString::from).collect()
    }
}

impl Input {
    /// The shortest is best, and among equals that of the smallest size.
    fn rank(&self) -> (u64, usize) {
        (self.length, self.round.size)
    }
}

impl Find {
    /// The input and the reference's answer.
    pub fn files(&self) -> [PathBuf; 2] {
        files_in(&self.folder)
    }
}

fn files_in(folder: &Scratch) -> [PathBuf; 2] {
    ["input", "answer"].map(|name| folder.path().join(name))
}

impl Stress<'_> {
    /// `progress` hears how many rounds of a phase are done, and of how many.
    pub fn run(&self, mut progress: impl FnMut(Phase, usize, usize) + Send) -> Outcome {
        let mut outcome = Outcome::default();
        let round = |number| Round::new(self.seed, number, rising_size(number, self.rounds));
        let (mut first_digest, mut is_constant) = (None, true);
        parallel::in_order(
            self.rounds,
            self.threads,
            |it| self.play(round(it)),
            |number, played| {
                progress(Phase::Searching, number + 1, self.rounds);
                outcome.rounds_run += 1;
                let digest = played.as_ref().ok().map(|it| it.input.digest);
                is_constant &= digest == *first_digest.get_or_insert(digest);
                self.note(played, &mut outcome)
            },
        );
        if is_constant && outcome.rounds_run > 1 {
            let path = self.generator.program.name.clone();
            outcome.warnings.push(Warning { path, concern: Concern::SameInput });
        }
        for pass in 0..SHRINK_PASSES {
            self.shrink(pass, &mut outcome, &mut progress);
        }
        outcome
    }

    /// Generates many inputs at the size of the find and below. Only those that would be a better
    /// find are played, best first, so a slow program is waited for as seldom as can be.
    fn shrink(
        &self,
        pass: usize,
        outcome: &mut Outcome,
        progress: &mut (impl FnMut(Phase, usize, usize) + Send),
    ) {
        let (Some(Find { input: best, .. }), None) = (&outcome.find, &outcome.breakdown) else {
            return;
        };
        let count = self.rounds.clamp(*SHRINK_ROUNDS.start(), *SHRINK_ROUNDS.end());
        let (best, first) = (*best, self.rounds.wrapping_add(pass * count));
        let round =
            |it: usize| Round::new(self.seed, first.wrapping_add(it), 1 + it % best.round.size);
        let mut inputs = Vec::new();
        parallel::in_order(
            count,
            self.threads,
            |it| self.generate(round(it)).map(|(input, _)| input),
            |it, made| {
                progress(Phase::Shrinking, it + 1, count);
                match made {
                    Ok(input) => inputs.push(input),
                    Err(cause) => {
                        return self.note(Err(Breakdown { round: round(it), cause }), outcome);
                    }
                }
                Continue(())
            },
        );
        inputs.sort_by_key(Input::rank);
        let mut seen = HashSet::new();
        inputs.retain(|it| {
            outcome.breakdown.is_none() && it.rank() < best.rank() && seen.insert(it.digest)
        });
        parallel::in_order(
            inputs.len(),
            self.threads,
            |it| self.play(inputs[it].round),
            |it, played| {
                progress(Phase::Shrinking, it + 1, inputs.len());
                self.note(played, outcome)
            },
        );
    }

    /// Breaks at a find that is the best so far, or at a breakdown.
    fn note(&self, played: Result<Find, Breakdown>, outcome: &mut Outcome) -> ControlFlow<()> {
        match played {
            Err(breakdown) => outcome.breakdown = Some(breakdown),
            Ok(played) if played.grade.passed() => {
                let warn = |concern| Warning { path: self.program.name.clone(), concern };
                outcome.warnings.extend(played.grade.doubts(&self.grader.limits).map(warn));
                return Continue(());
            }
            // A generator that ignores its seed may give a longer input the second time.
            Ok(find)
                if outcome
                    .find
                    .as_ref()
                    .is_some_and(|best| best.input.rank() <= find.input.rank()) =>
            {
                return Continue(());
            }
            Ok(find) => outcome.find = Some(find),
        }
        Break(())
    }

    fn generate(&self, round: Round) -> Result<(Input, Spool), Cause> {
        let (program, limits) = (self.generator.program, helper_limits(&self.grader.limits));
        let (grade, text) = attempt(program, &self.generator.arguments(round), None, &limits)?;
        if !grade.passed() {
            return Err(Cause::Generator(grade.into()));
        }
        let (length, digest) = measure(&text).map_err(|error| Fault::new(&program.name, error))?;
        Ok((Input { round, length, digest }, text))
    }

    /// One whole round. What it returns is a find only if its grade is not a pass.
    fn play(&self, round: Round) -> Result<Find, Breakdown> {
        let play = || {
            let (input, text) = self.generate(round)?;
            let folder = Scratch::new()?;
            let [input_file, answer_file] = files_in(&folder);
            text.save(&input_file)?;
            let mut answer = Spool::default();
            if let Some(reference) = self.reference {
                let limits = helper_limits(&self.grader.limits);
                let grade;
                (grade, answer) = attempt(reference, &[], Some(&input_file), &limits)?;
                if !grade.passed() {
                    return Err(Cause::Reference(grade.into()));
                }
            }
            answer.save(&answer_file)?;
            let grade = self.grader.grade(self.program, &input_file, Some(&answer_file))?;
            Ok(Find { input, grade, folder })
        };
        play().map_err(|cause| Breakdown { round, cause })
    }
}

/// The length of a text, and a digest of it.
fn measure(text: &Spool) -> io::Result<(u64, u64)> {
    let (mut text, mut length, mut digest) = (text.read()?, 0, DefaultHasher::new());
    while let chunk @ [_, ..] = text.fill_buf()? {
        let taken = chunk.len();
        digest.write(chunk);
        length += taken as u64;
        text.consume(taken);
    }
    Ok((length, digest.finish()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Size;

    #[test]
    fn sizes_rise_evenly_from_1_to_100() {
        let sizes = |rounds| (0..rounds).map(|it| rising_size(it, rounds)).collect::<Vec<_>>();
        assert_eq!((sizes(1), sizes(2), sizes(4)), (vec![1], vec![1, 100], vec![1, 26, 51, 100]));
        assert_eq!(sizes(1000), (1..=100).flat_map(|size| [size; 10]).collect::<Vec<_>>());
        assert_eq!(rising_size(usize::MAX - 2, usize::MAX), 100);
    }

    #[test]
    fn every_round_has_a_seed_of_its_own_that_fits_an_int() {
        let seeds =
            [0, 1, 2, u64::MAX].map(|seed| (0..2000).map(move |it| Round::new(seed, it, 1).seed));
        let seeds: HashSet<_> = seeds.into_iter().flatten().collect();
        assert!(seeds.len() == 8000 && seeds.iter().all(|&seed| i32::try_from(seed).is_ok()));
    }

    #[test]
    fn helpers_get_ten_times_the_time_and_at_least_the_usual_room() {
        let (time, cpu) = (Duration::from_secs(3), Some(Duration::from_millis(100)));
        let relaxed = helper_limits(&Limits { time, cpu, memory: Size(1), output: Size(u64::MAX) });
        assert_eq!((relaxed.time.as_secs(), relaxed.cpu.unwrap().as_secs()), (30, 10));
        assert_eq!((relaxed.memory, relaxed.output), (Limits::default().memory, Size(u64::MAX)));
    }
}
