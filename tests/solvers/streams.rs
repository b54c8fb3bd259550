//! Input that never ends, and streams that fail.

use crate::support::sample::PROBLEMS;
use crate::support::{binary, solve, text};
use gabarito::input::Reader;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

/// Repeats a pattern for as long as a solver may reasonably go on reading.
struct Endless {
    pattern: &'static [u8],
    given: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.given < 1 << 20, "still reading {}", self.pattern.escape_ascii());
        for byte in buffer.iter_mut() {
            *byte = self.pattern[self.given % self.pattern.len()];
            self.given += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn an_endless_stream_is_refused_early() {
    for problem in PROBLEMS {
        for pattern in [&b"\0"[..], b"0", b"1", b"a", b"D", b"[", b"[]", b"#", b"title\n", b"\xff"]
        {
            let result = solve(problem, Reader::new(Endless { pattern, given: 0 }));
            assert!(result.is_err(), "{problem} answered {}", pattern.escape_ascii());
        }
    }
}

#[test]
fn a_huge_header_is_refused_before_its_rows_are_read() {
    let input = b"100000 100000\n".chain(Endless { pattern: b"0 ", given: 0 });
    let error = solve("zombies", Reader::new(input)).unwrap_err();
    assert!(error.starts_with("line 1, column 1: the header"), "{error}");
}

#[test]
#[ignore = "slow in a debug build"]
fn a_map_with_no_header_is_refused_past_the_cell_limit() {
    let row = "0 ".repeat(10_000) + "\n";
    let error = solve("zombies", Reader::new(row.repeat(10_001).as_bytes())).unwrap_err();
    assert_eq!(error, "line 10001, column 1: a map may have at most 100000000 cells, found more");
}

#[test]
fn a_closed_pipe_ends_a_solver_quietly() {
    let mut battle = Command::new(binary("battle"));
    battle.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut battle = battle.spawn().unwrap();
    drop(battle.stdout.take());
    battle.stdin.take().unwrap().write_all(b"21 7 7 12").unwrap();
    let output = battle.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_to_read_or_write_is_reported() {
    use std::fs::File;
    let full = || File::create("/dev/full").unwrap();
    let outputs = [
        Command::new(binary("zombies")).stdin(File::open("/").unwrap()).output(),
        Command::new(binary("chess")).args(["--random", "--seed=1"]).stdout(full()).output(),
        Command::new(binary("battle")).arg("--interactive").stdout(full()).output(),
        Command::new(binary("judge")).args(["bundle", "battle"]).stdout(full()).output(),
        Command::new(binary("judge")).args(["run", "--", "true"]).stdout(full()).output(),
    ];
    insta::assert_snapshot!(
        outputs.map(|output| crate::support::outcome(&output.unwrap())).join("\n")
    );
}
