//! One round of the search: make an input, get its answer, and grade the program on it.

use super::Stress;
use crate::fault::Fault;
use crate::grade::Judgement;
use crate::process::{Limits, Scratch, Spool};
use crate::program::Program;
use crate::text::for_each_chunk;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_SIZE: usize = 100;

/// What the generator is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The seed is below 2³¹, so that it fits an `int`.
    pub seed: u32,
    pub size: usize,
}

#[derive(Clone, Copy)]
pub struct Generator<'a> {
    pub program: &'a Program,
    /// Our own solvers take the seed and the size as flags.
    pub is_ours: bool,
}

/// What is known of a generated input.
#[derive(Clone, Copy)]
pub struct GeneratedInput {
    pub round: Round,
    pub length: u64,
    pub(super) digest: u64,
}

/// A generated input and its answer, as temporary files.
pub struct Sample {
    pub input: GeneratedInput,
    pub input_file: PathBuf,
    pub answer_file: PathBuf,
    _folder: Scratch,
}

/// A round that was played to its end.
pub struct Played {
    pub sample: Sample,
    pub judgement: Judgement,
}

/// A program that the search depends on.
#[derive(Clone, Copy)]
pub enum Role {
    Generator,
    Reference,
}

/// A round that could not be judged. It is never the program's failure.
pub enum Breakdown {
    /// The generator or the reference ran, and failed.
    Failed { round: Round, role: Role, name: PathBuf, judgement: Box<Judgement> },
    /// Something could not be run or written. It has a role if it is about one of those two.
    Fault { round: Round, role: Option<Role>, fault: Fault },
}

/// Gives the limits of the generator and the reference, which may be brute force.
pub fn relaxed_limits(limits: &Limits) -> Limits {
    let relax = |time: Duration| time.saturating_mul(10).max(Duration::from_secs(10));
    let usual = Limits::default();
    Limits {
        time: relax(limits.time),
        cpu: limits.cpu.map(relax),
        memory: limits.memory.max(usual.memory),
        output: limits.output.max(usual.output),
        ..usual
    }
}

impl Round {
    /// Makes the round with this number. The step is odd, so no seed comes twice in 2³¹ rounds.
    pub(super) fn new(seed: u64, number: usize, size: usize) -> Round {
        let start = seed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33;
        let steps = (number as u64).wrapping_mul(0x9e37_79b1);
        Round { seed: (start.wrapping_add(steps) % (1 << 31)) as u32, size }
    }

    fn broken_by(self, fault: Fault) -> Breakdown {
        Breakdown::Fault { round: self, role: None, fault }
    }
}

/// The size rises from 1 in the first round to 100 in the last.
pub(super) fn rising_size(number: usize, rounds: usize) -> usize {
    if number > 0 && number + 1 == rounds {
        return MAX_SIZE;
    }
    1 + (number as u128 * MAX_SIZE as u128 / rounds as u128) as usize
}

impl Generator<'_> {
    pub fn arguments(&self, round: Round) -> Vec<OsString> {
        let seed = round.seed.to_string().into();
        let size = round.size.to_string().into();
        if self.is_ours {
            vec!["--random".into(), "--seed".into(), seed, "--size".into(), size]
        } else {
            vec![seed, size]
        }
    }
}

impl GeneratedInput {
    fn of(round: Round, text: &Spool) -> io::Result<GeneratedInput> {
        let mut length = 0;
        let mut digest = DefaultHasher::new();
        for_each_chunk(&mut text.read()?, |chunk| {
            digest.write(chunk);
            length += chunk.len() as u64;
            Ok(())
        })?;
        Ok(GeneratedInput { round, length, digest: digest.finish() })
    }

    /// The shortest input is the best failure, and among equals that of the smallest size.
    pub(super) fn rank(&self) -> (u64, usize) {
        (self.length, self.round.size)
    }
}

impl Stress<'_> {
    pub(super) fn play(&self, round: Round) -> Result<Played, Breakdown> {
        let sample = self.make_sample(round)?;
        match self.grader.grade(self.program, &sample.input_file, Some(&sample.answer_file)) {
            Ok(judgement) => Ok(Played { sample, judgement }),
            Err(fault) => Err(round.broken_by(fault)),
        }
    }

    pub(super) fn make_sample(&self, round: Round) -> Result<Sample, Breakdown> {
        let broken = |fault| round.broken_by(fault);
        let (input, text) = self.generate(round)?;
        let folder = Scratch::new().map_err(broken)?;
        let input_file = folder.path().join("input");
        let answer_file = folder.path().join("answer");
        text.save(&input_file).map_err(broken)?;
        let answer = match self.reference {
            Some(reference) => {
                self.run_in_role(round, Role::Reference, reference, &[], Some(&input_file))?
            }
            None => Spool::default(),
        };
        answer.save(&answer_file).map_err(broken)?;
        Ok(Sample { input, input_file, answer_file, _folder: folder })
    }

    pub(super) fn generate(&self, round: Round) -> Result<(GeneratedInput, Spool), Breakdown> {
        let program = self.generator.program;
        let arguments = self.generator.arguments(round);
        let text = self.run_in_role(round, Role::Generator, program, &arguments, None)?;
        match GeneratedInput::of(round, &text) {
            Ok(input) => Ok((input, text)),
            Err(error) => Err(round.broken_by(Fault::new(&program.name, error))),
        }
    }

    /// Runs the generator or the reference, and gives its output.
    fn run_in_role(
        &self,
        round: Round,
        role: Role,
        program: &Program,
        arguments: &[OsString],
        input: Option<&Path>,
    ) -> Result<Spool, Breakdown> {
        let limits = relaxed_limits(&self.grader.limits.for_language(program.language()));
        let execution = match input {
            Some(file) => self.grader.run_for_answer(program, self.grader.input(file), &limits),
            None => program.run(arguments, None, &limits),
        };
        let execution =
            execution.map_err(|fault| Breakdown::Fault { round, role: Some(role), fault })?;
        let judgement = Box::new(Judgement::of_unchecked(&execution, None));
        if !judgement.passed() {
            return Err(Breakdown::Failed { round, role, name: program.name.clone(), judgement });
        }
        Ok(execution.stdout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Size;
    use std::collections::HashSet;

    #[test]
    fn sizes_rise_evenly_from_1_to_100() {
        let sizes =
            |rounds| (0..rounds).map(|number| rising_size(number, rounds)).collect::<Vec<_>>();
        assert_eq!((sizes(1), sizes(2), sizes(4)), (vec![1], vec![1, 100], vec![1, 26, 51, 100]));
        assert_eq!(sizes(1000), (1..=100).flat_map(|size| [size; 10]).collect::<Vec<_>>());
        assert_eq!(rising_size(usize::MAX - 2, usize::MAX), 100);
    }

    #[test]
    fn every_round_has_a_seed_of_its_own_that_fits_an_int() {
        let seeds = [0, 1, 2, u64::MAX]
            .map(|seed| (0..2000).map(move |number| Round::new(seed, number, 1).seed));
        let seeds: HashSet<_> = seeds.into_iter().flatten().collect();
        assert!(seeds.len() == 8000 && seeds.iter().all(|&seed| i32::try_from(seed).is_ok()));
    }

    #[test]
    fn the_generator_and_the_reference_get_ten_times_the_time_and_at_least_the_usual_room() {
        let time = Duration::from_secs(3);
        let cpu = Some(Duration::from_millis(100));
        let output = Size(u64::MAX);
        let given = Limits { time, cpu, memory: Size(1), output, ..Limits::default() };
        let relaxed = relaxed_limits(&given);
        assert_eq!((relaxed.time.as_secs(), relaxed.cpu.unwrap().as_secs()), (30, 10));
        assert_eq!((relaxed.memory, relaxed.output), (Limits::default().memory, Size(u64::MAX)));
    }
}
