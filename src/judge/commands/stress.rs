//! `judge stress`: look for a small input on which a program is wrong.

use super::Status;
use super::arguments::{Arguments, CommandLine};
use super::options::{Checks, Rules, Running, take_limits};
use super::set_up::set_up;
use crate::bundle::Problem;
use crate::fault::Fault;
use crate::grade::Judgement;
use crate::grade::stress::{Generator, Outcome, Played, Role, Stress, relaxed_limits};
use crate::printable::shown;
use crate::process::{Confinement, Spool, on_interrupt};
use crate::program::{Built, Program, Recipe, Toolbox, solvers};
use crate::report::{self, HumanLanguage, Progress, Terminal, stress as words};
use crate::suite::AnswerNeed;
use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const USUAL_ROUNDS: usize = 1000;
const USUAL_SEED: u64 = 1;

struct Options {
    rules: Rules,
    running: Running,
    rounds: usize,
    seed: u64,
    generator: Option<PathBuf>,
    reference: Option<PathBuf>,
    /// This solver of ours stands in for a generator or a reference that was not given.
    solver: Option<&'static str>,
    save: Option<NewCase>,
    command: CommandLine,
}

/// The two files that `--save` writes.
#[derive(Clone)]
struct NewCase {
    input: PathBuf,
    answer: PathBuf,
}

/// A failure, with all that is needed to show it and to save it.
struct Find {
    failure: Arc<Played>,
    command: String,
    language: HumanLanguage,
    save: Option<NewCase>,
}

pub fn run(arguments: Arguments) -> Result<Status, Fault> {
    let options = Options::take(arguments)?;
    let Options { rules, running, command, .. } = &options;
    let mut faults = set_up(rules.limits.largest_memory())?;

    let Some(generator) = options.program_in(Role::Generator)? else { return Err(incomplete()) };
    let reference = options.program_in(Role::Reference)?;
    if reference.is_none() && rules.checks.answers() == AnswerNeed::Required {
        return Err(incomplete());
    }
    let grader = rules.grader()?;
    let mut terminal = Terminal::new();
    terminal.language = rules.language.unwrap_or_default();
    let recipe = Recipe::named(&command.program, &command.arguments);
    let toolbox = Toolbox::new(Confinement::Trusted, running.threads);
    let program = match recipe.build(&toolbox, rules.limits.largest_memory())? {
        Built::Ready(program) => program,
        Built::Refused(error) => {
            terminal.print_judgement(&error.source, &Judgement::not_compiled(&error));
            return Ok(Status::ProgramFailed);
        }
    };

    let stress = Stress {
        generator: Generator { program: &generator, is_ours: options.generator.is_none() },
        reference: reference.as_deref(),
        program: &program,
        grader: &grader,
        seed: options.seed,
        rounds: options.rounds,
        threads: running.threads,
    };
    let mut progress = Progress::new();
    let keep_for_ctrl_c = |failure: &Arc<Played>| {
        let find = Find::of(failure, &stress.generator, &options);
        on_interrupt(Some(Box::new(move || find.print_at_interrupt())));
    };
    let outcome = stress.run(&mut |step| progress.show(&words::progress(step)), keep_for_ctrl_c);
    on_interrupt(None);
    let outcome = outcome?;
    drop(progress);

    let has_failure = outcome.failure.is_some();
    print_outcome(outcome, &stress.generator, &options, &mut terminal, &mut faults);
    report::faults::print(&faults, running.strict);
    terminal.close(&mut faults);
    Ok(running.status(&faults, has_failure))
}

fn incomplete() -> Fault {
    Fault::usage("stress needs a problem, or else --generator and --reference")
}

/// Takes the name of one of our problems, or a folder of its cases.
fn solver_meant_by(word: &Path) -> Result<&'static str, Fault> {
    match solvers::named_by(word) {
        Some(solver) if word.is_dir() => Ok(solver),
        _ => Ok(Problem::named(word.as_os_str()).map_err(Fault::usage)?.name),
    }
}

fn print_outcome(
    outcome: Outcome,
    generator: &Generator,
    options: &Options,
    terminal: &mut Terminal,
    faults: &mut Vec<Fault>,
) {
    if let Some(failure) = &outcome.failure {
        faults.extend(Find::of(failure, generator, options).print(terminal).err());
    } else if outcome.breakdown.is_none() {
        // The count goes to stderr, because scripts read the one line on stdout.
        report::tell(&words::variety(outcome.rounds_run, outcome.different_inputs));
        terminal.print(&words::nothing_found(outcome.rounds_run));
    }
    faults.extend(outcome.warnings);
    if let Some(breakdown) = outcome.breakdown {
        faults.push(words::as_fault(breakdown, generator));
    }
}

impl Find {
    fn of(failure: &Arc<Played>, generator: &Generator, options: &Options) -> Find {
        let command = words::command(failure.sample.input.round, generator);
        let language = options.rules.language.unwrap_or_default();
        Find { failure: Arc::clone(failure), command, language, save: options.save.clone() }
    }

    fn print(&self, terminal: &mut Terminal) -> Result<(), Fault> {
        let title = words::title(self.failure.sample.input.round);
        terminal.print_judgement(Path::new(&title), &self.failure.judgement);
        terminal.print(&words::input_and_command(&self.failure, &self.command, self.language));
        match &self.save {
            Some(case) => case.write(&self.failure, terminal),
            None => Ok(()),
        }
    }

    fn print_at_interrupt(&self) {
        // This message must be long enough to overwrite the count of rounds on the terminal.
        report::tell("the search for a shorter input was stopped; this is the failure so far");
        let mut terminal = Terminal::new();
        terminal.language = self.language;
        if let Err(fault) = self.print(&mut terminal) {
            report::tell(&fault.to_string());
        }
    }
}

impl Options {
    fn take(mut arguments: Arguments) -> Result<Options, Fault> {
        let limits = take_limits(&mut arguments)?;
        let checks = Checks::take(&mut arguments)?;
        checks.require_checker_for_style()?;
        let mut rules = Rules { limits, checks, ..Rules::default() };
        rules.take_language(&mut arguments)?;
        let running = Running::take(&mut arguments)?;
        let rounds = arguments.parsed("--rounds", "a whole number above 0")?;
        let seed = arguments.parsed("--seed", "a whole number from 0 up")?;
        let generator = arguments.path("--generator")?;
        let reference = arguments.path("--reference")?;
        let save_as = arguments.path("--save")?;
        let Some(command) = arguments.command()? else {
            return Err(Fault::usage("stress needs a program after --"));
        };
        let solver = match &arguments.operands()?[..] {
            [] => None,
            [name] => Some(solver_meant_by(name)?),
            _ => return Err(Fault::usage("stress takes one problem at most")),
        };
        let save = match save_as {
            Some(name) => Some(NewCase::named(&name)?),
            None => None,
        };
        Ok(Options {
            rules,
            running,
            rounds: rounds.map_or(USUAL_ROUNDS, NonZeroUsize::get),
            seed: seed.unwrap_or(USUAL_SEED),
            generator,
            reference,
            solver,
            save,
            command,
        })
    }

    /// Builds the generator or the reference, if there is one.
    fn program_in(&self, role: Role) -> Result<Option<Arc<Program>>, Fault> {
        let given = match role {
            Role::Generator => &self.generator,
            Role::Reference => &self.reference,
        };
        let recipe = match (given, self.solver) {
            (Some(name), _) => Recipe::for_grading(name),
            (None, Some(solver)) => solvers::find(solver)?,
            (None, None) => return Ok(None),
        };
        let memory = relaxed_limits(&self.rules.limits.for_language(None)).memory;
        Ok(Some(recipe.build_as(role.name(), memory)?))
    }
}

impl NewCase {
    fn named(name: &Path) -> Result<NewCase, Fault> {
        let input = unused_file(name, ".in")?;
        let answer = unused_file(name, ".out")?;
        Ok(NewCase { input, answer })
    }

    fn write(&self, failure: &Played, terminal: &mut Terminal) -> Result<(), Fault> {
        copy_to_new_file(&failure.sample.input_file, &self.input)?;
        copy_to_new_file(&failure.sample.answer_file, &self.answer)?;
        terminal.print(&format!("Saved as {} and {}.\n", shown(&self.input), shown(&self.answer)));
        Ok(())
    }
}

fn unused_file(name: &Path, extension: &str) -> Result<PathBuf, Fault> {
    let mut file = name.to_owned();
    file.as_mut_os_string().push(extension);
    if file.symlink_metadata().is_ok() {
        return Err(Fault::new(file, "exists, and --save replaces nothing"));
    }
    Ok(file)
}

fn copy_to_new_file(from: &Path, to: &Path) -> Result<(), Fault> {
    let source = File::open(from).map_err(|error| Fault::new(from, error))?;
    Spool::File(source).save(to)
}
