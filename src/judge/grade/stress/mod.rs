//! The search for a small input on which a program is wrong.
//!
//! Each round depends only on its number, and results are taken in order, so the result is the same
//! however many rounds run at once.

mod round;

pub use round::{Breakdown, Generator, Played, Role, Round, relaxed_limits};

use super::attempt::{Attempt, Rank};
use super::{Grader, parallel};
use crate::check::{Checker, Example};
use crate::fault::{Cause, Fault};
use crate::program::Program;
use round::{GeneratedInput, Sample, rising_size};
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

/// After a failure, a smaller one is looked for this many times.
const SHRINK_PASSES: usize = 3;
/// Each of those times makes as many inputs as there were rounds, within these bounds.
const FEWEST_SHRINK_INPUTS: usize = 100;
const MOST_SHRINK_INPUTS: usize = 300;

#[derive(Clone, Copy)]
pub struct Stress<'a> {
    pub generator: Generator<'a>,
    /// A checker may need no reference.
    pub reference: Option<&'a Program>,
    pub program: &'a Program,
    pub grader: &'a Grader,
    pub seed: u64,
    pub rounds: usize,
    pub threads: usize,
}

/// How far the search has come.
#[derive(Clone, Copy)]
pub struct Step {
    /// There is a failure already, and a smaller one is being looked for.
    pub is_shrinking: bool,
    pub done: usize,
    pub total: usize,
}

type OnProgress<'a> = &'a mut (dyn FnMut(Step) + Send);

#[derive(Default)]
pub struct Outcome {
    /// This counts the rounds up to the first failure.
    pub rounds_run: usize,
    /// Those rounds had this many different inputs.
    pub different_inputs: usize,
    /// The smallest input on which the program failed.
    pub failure: Option<Arc<Played>>,
    pub breakdown: Option<Breakdown>,
    pub warnings: Vec<Fault>,
}

impl Outcome {
    /// The better of two builds is the one that is right for more rounds.
    fn attempt(&self) -> Attempt {
        let rank = if self.failure.is_some() || self.breakdown.is_some() {
            Rank::Partial { mark: 0, passed: self.rounds_run - 1 }
        } else {
            Rank::Full
        };
        Attempt::new(rank, self.failure.as_ref().map(|failure| &failure.judgement))
    }
}

impl Stress<'_> {
    /// `on_failure` gets the best failure so far, before each search for a smaller one.
    pub fn run(
        &self,
        on_progress: OnProgress,
        on_failure: impl Fn(&Arc<Played>),
    ) -> Result<Outcome, Fault> {
        self.try_checker()?;
        let usual = self.search(on_progress);
        if usual.failure.is_some() {
            if let Some(program) = self.grader.alternative_to(self.program) {
                let second = Stress { program: &program, ..*self };
                let outcome = second.search(on_progress);
                if outcome.attempt().beats(&usual.attempt()) {
                    return Ok(second.shrink(outcome, on_progress, on_failure));
                }
            }
        }
        Ok(self.shrink(usual, on_progress, on_failure))
    }

    /// Looks for a smaller input than that of the failure, if there is one.
    fn shrink(
        &self,
        mut outcome: Outcome,
        on_progress: OnProgress,
        on_failure: impl Fn(&Arc<Played>),
    ) -> Outcome {
        for pass in 0..SHRINK_PASSES {
            let Some(failure) = &outcome.failure else { break };
            if outcome.breakdown.is_some() {
                break;
            }
            on_failure(failure);
            match self.better_inputs(pass, failure.sample.input, on_progress) {
                Ok(inputs) => self.play_until_find(&inputs, &mut outcome, on_progress),
                Err(breakdown) => outcome.breakdown = Some(breakdown),
            }
        }
        if let Some(failure) = &outcome.failure {
            outcome.warnings.extend(self.doubt_checker(failure));
        }
        outcome
    }

    /// Makes sure that a checker can say no, on the inputs of the first rounds.
    fn try_checker(&self) -> Result<(), Fault> {
        let Some(checker) = self.grader.check.checker() else { return Ok(()) };
        let mut samples = Vec::new();
        for number in 0..self.rounds.min(Checker::MAX_EXAMPLES) {
            // The search will meet the same breakdown, and report it.
            let Ok(sample) = self.make_sample(self.round(number)) else { break };
            samples.push(sample);
        }
        let examples: Vec<_> = samples.iter().map(|sample| self.example(sample)).collect();
        checker.prove_it_can_say_no(&examples)
    }

    /// Warns of a checker that rejects the reference's answer too.
    fn doubt_checker(&self, failure: &Played) -> Option<Fault> {
        self.reference?;
        self.grader.check.checker()?.doubt_if_it_never_says_yes(self.example(&failure.sample))
    }

    fn example<'a>(&self, sample: &'a Sample) -> Example<'a> {
        Example { input: self.grader.input(&sample.input_file), answer: Some(&sample.answer_file) }
    }

    fn round(&self, number: usize) -> Round {
        Round::new(self.seed, number, rising_size(number, self.rounds))
    }

    /// Plays rounds of rising size, up to the first failure.
    fn search(&self, on_progress: OnProgress) -> Outcome {
        let mut outcome = Outcome::default();
        let mut digests = HashSet::new();
        let play = |number| self.play(self.round(number));
        parallel::in_order(self.rounds, self.threads, play, |played| {
            outcome.rounds_run += 1;
            on_progress(Step { is_shrinking: false, done: outcome.rounds_run, total: self.rounds });
            if let Ok(played) = &played {
                digests.insert(played.sample.input.digest);
            }
            self.record(played, &mut outcome)
        });
        outcome.different_inputs = digests.len();
        if outcome.rounds_run > 1 && digests.len() == 1 && outcome.breakdown.is_none() {
            outcome.warnings.push(Fault::warning(&self.generator.program.name, Cause::SameInput));
        }
        outcome
    }

    /// Generates many inputs at the size of the `best` and below. It keeps those that would be a
    /// better failure, best first, so that a slow program is waited for as seldom as can be.
    fn better_inputs(
        &self,
        pass: usize,
        best: GeneratedInput,
        on_progress: OnProgress,
    ) -> Result<Vec<GeneratedInput>, Breakdown> {
        let total = self.rounds.clamp(FEWEST_SHRINK_INPUTS, MOST_SHRINK_INPUTS);
        let first_number = self.rounds.wrapping_add(pass * total);
        let generate = |index: usize| {
            let size = 1 + index % best.round.size;
            let round = Round::new(self.seed, first_number.wrapping_add(index), size);
            self.generate(round).map(|(input, _)| input)
        };
        let mut inputs = Vec::new();
        let mut breakdown = None;
        parallel::in_order(total, self.threads, generate, |made| {
            on_progress(Step { is_shrinking: true, done: inputs.len() + 1, total });
            match made {
                Ok(input) => inputs.push(input),
                Err(cause) => breakdown = Some(cause),
            }
            if breakdown.is_some() { Break(()) } else { Continue(()) }
        });
        if let Some(breakdown) = breakdown {
            return Err(breakdown);
        }
        inputs.sort_by_key(GeneratedInput::rank);
        let mut seen = HashSet::new();
        inputs.retain(|input| input.rank() < best.rank() && seen.insert(input.digest));
        Ok(inputs)
    }

    fn play_until_find(
        &self,
        inputs: &[GeneratedInput],
        outcome: &mut Outcome,
        on_progress: OnProgress,
    ) {
        let mut step = Step { is_shrinking: true, done: 0, total: inputs.len() };
        let play = |index: usize| self.play(inputs[index].round);
        parallel::in_order(inputs.len(), self.threads, play, |played| {
            step.done += 1;
            on_progress(step);
            self.record(played, outcome)
        });
    }

    /// Adds a round to the outcome. It stops the search if the round could not be judged, or if it
    /// is the best failure so far.
    fn record(&self, played: Result<Played, Breakdown>, outcome: &mut Outcome) -> ControlFlow<()> {
        let mut played = match played {
            Ok(played) => played,
            Err(breakdown) => {
                outcome.breakdown = Some(breakdown);
                return Break(());
            }
        };
        if played.judgement.passed() {
            outcome.warnings.extend(played.judgement.unchecked_limits(&self.program.name));
            return Continue(());
        }
        // A generator that ignores its seed may give a longer input the second time.
        let rank = played.sample.input.rank();
        if outcome.failure.as_ref().is_some_and(|best| best.sample.input.rank() <= rank) {
            return Continue(());
        }
        // A report shows more of the input than a judgement keeps.
        played.judgement.input = None;
        outcome.failure = Some(Arc::new(played));
        Break(())
    }
}
