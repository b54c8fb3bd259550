//! A program that does what a script says, so that most tests of `judge` need no shell.
//!
//! Its one argument is the script, or `-` to read the script on stdin. With any other number `N`
//! of arguments, the script is in the variable `ACTOR_N`, where `$1` is the first argument. That
//! makes it a checker, a generator or a reference. `$0` is the id of its own process.
//!
//! Steps are separated by `;`. In the script of a child, `,` stands for `;`.

#[allow(dead_code, reason = "the tests use the rest")]
mod model;

use std::hint::black_box;
use std::io::{self, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

const MEGABYTE: usize = 1 << 20;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let script = match &arguments[..] {
        [dash] if dash == "-" => stdin(),
        [script] => script.clone(),
        _ => env::var(format!("ACTOR_{}", arguments.len())).unwrap(),
    };
    for step in script.split(';').map(str::trim).filter(|step| !step.is_empty()) {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let fill = |word: &str| match word.strip_prefix('$').and_then(|it| it.split_at_checked(1)) {
            Some(("0", _)) => process::id().to_string(),
            Some((index, tail)) => arguments[index.parse::<usize>().unwrap() - 1].clone() + tail,
            None => word.to_string(),
        };
        act(verb, &rest.split(' ').map(fill).collect::<Vec<_>>());
    }
}

fn act(verb: &str, words: &[String]) {
    let (first, text) = (words[0].as_str(), words.join(" "));
    let number = |text: &str| text.trim().parse::<f64>().unwrap();
    let child = || {
        let mut child = Command::new(env::current_exe().unwrap());
        child.arg(text.replace(',', ";"));
        child
    };
    match verb {
        "say" => println!("{text}"),
        "warn" => eprintln!("{text}"),
        "cat" => drop(io::copy(&mut io::stdin(), &mut io::stdout())),
        "show" => print!("{}", fs::read_to_string(first).unwrap()),
        "write" => fs::write(first, words[1..].join(" ")).unwrap(),
        "log" => {
            let mut file = fs::File::options().create(true).append(true).open(first).unwrap();
            writeln!(file, "{}", words[1]).unwrap();
        }
        "exit" => process::exit(number(first) as i32),
        "exit-if-same" if fs::read(first).unwrap() == fs::read(&words[1]).unwrap() => {
            act("exit", &words[2..])
        }
        "exit-if-above" if number(first) > number(&words[1]) => act("exit", &words[2..]),
        "exit-if-same" | "exit-if-above" => {}
        "number-in" => _ = number(&fs::read_to_string(first).unwrap()),
        "at-most" => println!("{}", number(&stdin()).min(number(first))),
        "sleep" => thread::sleep(Duration::from_secs_f64(number(first))),
        "await" => (0..6000)
            .take_while(|_| !Path::new(first).exists())
            .for_each(|_| act("sleep", &["0.01".into()])),
        "linger" => linger(first),
        "spin" => while black_box(true) {},
        "spin-in-thread" => drop(thread::spawn(|| act("spin", &[String::new()])).join()),
        "hoard" => std::mem::forget(black_box(vec![1u8; number(first) as usize * MEGABYTE])),
        "recurse" => _ = recurse(number(first) as usize * 1024),
        "flood" => flood(io::stdout(), number(first)),
        "flood-stderr" => flood(io::stderr(), number(first)),
        "start" => drop(child().spawn()),
        "call" => drop(child().status()),
        "call-often" => (0..300).for_each(|_| drop(child().status())),
        #[cfg(unix)]
        "fork" => fork(child()),
        #[cfg(windows)]
        "crash" => process::exit(0xC000_0005_u32 as i32),
        "solve" => {
            let mistake = model::MISTAKES
                .iter()
                .map(|(_, it)| *it)
                .find(|it| words.contains(&format!("{it:?}")));
            print!("{}", model::answer(first, &model::Data::parse(&stdin()), mistake).unwrap());
        }
        _ => panic!("unknown step {verb}"),
    }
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
    (0..megabytes as usize).for_each(|_| stream.write_all(lines.as_bytes()).unwrap());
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
