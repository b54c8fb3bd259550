//! A program that does what a script says, so that most tests of `judge` need no shell.
//!
//! The script is always in the variable that is named like the program's file: `ACTOR` for `actor`,
//! and `CHECKER` for a link to it that is called `checker`. In it, `$1` is the first argument, and
//! `$0` is the id of the process.
//!
//! Under the name `python3` it stands in for Python, and the script is the source file. Such a
//! student needs no compiler and no Python, and starts in a millisecond.
//!
//! Steps are separated by `;`. In the script of a child, `,` stands for `;`.

#[allow(dead_code, reason = "the tests use the rest")]
mod model;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod trespass;

use std::hint::black_box;
use std::io::{self, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

const MEGABYTE: usize = 1 << 20;

fn main() {
    let own_name = env::args().next().unwrap();
    let variable = variable_of(own_name.as_ref());
    // A child of the stand-in gets its script in the variable, and has no arguments.
    if variable.starts_with("PYTHON") && env::args().len() > 1 {
        stand_in_for_python();
    } else {
        follow(&env::var(variable).unwrap());
    }
}

/// `judge` asks Python where it lives, has it check a source, and has it run one.
fn stand_in_for_python() {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments[0].as_str() {
        "-c" => println!("{}", env::current_exe().unwrap().display()),
        "-I" if fs::read_to_string(&arguments[2]).unwrap() == "broken" => {
            eprintln!("SyntaxError: it is broken");
            process::exit(1);
        }
        "-I" => {}
        source => follow(&fs::read_to_string(source).unwrap()),
    }
}

fn variable_of(program: &Path) -> String {
    program.file_stem().unwrap().to_string_lossy().to_uppercase()
}

fn follow(script: &str) {
    for step in script.split(';').map(str::trim).filter(|step| !step.is_empty()) {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let words: Vec<_> = rest.split(' ').map(filled_in).collect();
        act(verb, &words);
    }
}

fn filled_in(word: &str) -> String {
    let Some(rest) = word.strip_prefix('$') else { return word.into() };
    let (index, tail) = rest.split_at(1);
    match index.parse().unwrap() {
        0 => process::id().to_string(),
        index => env::args().nth(index).unwrap() + tail,
    }
}

fn act(verb: &str, words: &[String]) {
    let first = words[0].as_str();
    let text = words.join(" ");
    match verb {
        "obey" => follow(&stdin()),
        "follow" => follow(&fs::read_to_string(first).unwrap()),
        "say" => println!("{text}"),
        "warn" => eprintln!("{text}"),
        "say-folder" => println!("{}", env::current_dir().unwrap().join(first).display()),
        "warn-folder" => eprintln!("{}", env::current_dir().unwrap().join(first).display()),
        "cat" => drop(io::copy(&mut io::stdin(), &mut io::stdout())),
        "cat-to-stderr" => eprint!("{}", stdin()),
        "show" => print!("{}", fs::read_to_string(first).unwrap()),
        "write" => fs::write(first, words[1..].join(" ")).unwrap(),
        "log" => {
            let mut file = fs::File::options().create(true).append(true).open(first).unwrap();
            file.write_all(format!("{}\n", words[1]).as_bytes()).unwrap();
        }
        "abort" => process::abort(),
        "exit" => exit(first),
        "exit-if-same" => {
            if fs::read(first).unwrap() == fs::read(&words[1]).unwrap() {
                exit(&words[2]);
            }
        }
        "exit-if-above" => {
            if number(first) > number(&words[1]) {
                exit(&words[2]);
            }
        }
        "number-in" => _ = number(&fs::read_to_string(first).unwrap()),
        "at-most" => println!("{}", number(&stdin()).min(number(first))),
        "combine" => combine(first, words.get(1)),
        "sleep" => thread::sleep(Duration::from_secs_f64(number(first))),
        "await" => await_file(first),
        "hang-unless" if !Path::new(first).exists() => follow("write hanging; sleep 60"),
        "unless" if !Path::new(first).exists() => follow(&words[1..].join(" ").replace(',', ";")),
        "hang-unless" | "unless" => {}
        "children" => {
            for _ in 0..number(first) as usize {
                drop(child("sleep 60").stdout(Stdio::null()).spawn());
            }
        }
        "threads" => {
            for _ in 0..number(first) as usize {
                thread::spawn(|| thread::sleep(Duration::from_secs(60)));
            }
        }
        "files" | "removed-files" => make_files(number(first), number(&words[1]), verb == "files"),
        "nest" => {
            for _ in 0..number(first) as usize {
                fs::create_dir("d").unwrap();
                env::set_current_dir("d").unwrap();
            }
        }
        #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
        "try" => println!("{}", trespass::outcome(first, &words[1..].join(" "))),
        "await-end-of-input" => drop(stdin()),
        "linger" => linger(first),
        "spin" => spin(),
        "spin-in-thread" => drop(thread::spawn(spin).join()),
        "hoard" => std::mem::forget(black_box(vec![1u8; number(first) as usize * MEGABYTE])),
        "recurse" => _ = recurse(number(first) as usize * 1024),
        "flood" => flood(io::stdout(), number(first)),
        "flood-stderr" => flood(io::stderr(), number(first)),
        "start" => drop(child(&text).spawn()),
        // The child's stdin stays open for as long as this process lives.
        "start-on-pipe" => std::mem::forget(child(&text).stdin(Stdio::piped()).spawn()),
        "call" => drop(child(&text).status()),
        "call-often" => {
            for _ in 0..300 {
                child(&text).status().unwrap();
            }
        }
        // A shell leaves each one to be adopted, and with no shell nobody waits for it.
        "orphans" | "unwaited" => {
            for _ in 0..number(first) as usize {
                if verb == "orphans" {
                    Command::new("sh").args(["-c", "true &"]).status().unwrap();
                } else {
                    drop(io::read_to_string(piped_stdout(Command::new("true"))));
                }
            }
        }
        #[cfg(unix)]
        "fork" => fork(child(&text)),
        #[cfg(windows)]
        "crash" => process::exit(0xC000_0005_u32 as i32),
        "solve" => solve(first, words.get(1)),
        _ => panic!("unknown step {verb}"),
    }
}

fn number(text: &str) -> f64 {
    text.trim().parse().unwrap()
}

/// Combines the two numbers of the input. From a first number of `limit` on, it is wrong.
fn combine(operator: &str, limit: Option<&String>) {
    let numbers: Vec<_> = stdin().split_whitespace().map(number).collect();
    let result = match operator {
        _ if limit.is_some_and(|limit| numbers[0] >= number(limit)) => -1.0,
        "+" => numbers[0] + numbers[1],
        "-" => numbers[0] - numbers[1],
        "*" => numbers[0] * numbers[1],
        _ => panic!("unknown operator {operator}"),
    };
    println!("{result}");
}

fn exit(code: &str) -> ! {
    process::exit(number(code) as i32)
}

fn child(script: &str) -> Command {
    let program = env::current_exe().unwrap();
    let mut child = Command::new(&program);
    child.env(variable_of(&program), script.replace(',', ";"));
    child
}

#[allow(clippy::zombie_processes, reason = "a test needs a process that nobody waits for")]
fn piped_stdout(mut command: Command) -> process::ChildStdout {
    command.stdout(Stdio::piped()).spawn().unwrap().stdout.unwrap()
}

/// The files have only a length, and so take no real space. One that is removed stays open.
fn make_files(count: f64, megabytes: f64, keeps_names: bool) {
    for name in (0..count as usize).map(|index| index.to_string()) {
        let file = fs::File::create(&name).unwrap();
        file.set_len(megabytes as u64 * MEGABYTE as u64).unwrap();
        if !keeps_names {
            fs::remove_file(name).unwrap();
            std::mem::forget(file);
        }
    }
}

/// It gives up after a minute, so that a test that failed leaves no process behind.
fn await_file(file: &str) {
    for _ in 0..6000 {
        if Path::new(file).exists() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

fn spin() {
    while black_box(true) {}
}

fn solve(problem: &str, name_of_mistake: Option<&String>) {
    let mut chosen = None;
    for (_, mistake) in model::MISTAKES {
        if name_of_mistake == Some(&format!("{mistake:?}")) {
            chosen = Some(mistake);
        }
    }
    print!("{}", model::answer(problem, &model::Data::parse(&stdin()), chosen).unwrap());
}

/// Lives for ever, and shows that by listening at an address, which it writes to a file.
fn linger(file: &str) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let draft = format!("{file}.{}", process::id());
    fs::write(&draft, listener.local_addr().unwrap().to_string()).unwrap();
    fs::rename(draft, file).unwrap();
    listener.incoming().for_each(drop);
}

fn stdin() -> String {
    io::read_to_string(io::stdin()).unwrap()
}

fn flood(mut stream: impl Write, megabytes: f64) {
    let lines = "y\n".repeat(MEGABYTE / 2);
    for _ in 0..megabytes as usize {
        stream.write_all(lines.as_bytes()).unwrap();
    }
}

/// Each call takes a little over a kilobyte of stack.
fn recurse(depth: usize) -> [u8; 1] {
    let mut frame = [0; 1024];
    if depth > 0 {
        frame[0] = recurse(depth - 1)[0];
    }
    [black_box(&mut frame)[0]]
}

/// The child stays a copy of this process for a while, with the same pages.
#[cfg(unix)]
#[allow(unsafe_code)]
fn fork(mut child: Command) {
    use std::os::unix::process::CommandExt;
    let linger = || {
        thread::sleep(Duration::from_millis(100));
        Ok(())
    };
    // SAFETY: sleeping is one system call, which is allowed between `fork` and `exec`.
    unsafe { child.pre_exec(linger) }.status().unwrap();
}
