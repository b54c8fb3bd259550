//! At a terminal: answers come without Ctrl-D, and only there does `judge` use colour.

use crate::support::solve;
use gabarito::input::Reader;
use std::io::{self, Read};

/// A keyboard at which nobody types any more.
struct Idle;

impl Read for Idle {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("still waiting"))
    }
}

fn typed(problem: &str, keys: &str) -> Result<String, String> {
    solve(problem, Reader::typed(keys.as_bytes().chain(Idle)))
}

#[test]
fn typed_input_is_answered_at_the_line_that_completes_it() {
    let board = format!("[\n{}]\n", "[1 0 0 0 0 0 0 0],\n".repeat(8));
    for (problem, keys) in [
        ("battle", "21\n7\n\n7\n12\n"),
        ("chess", &"10000000\n".repeat(8)),
        ("chess", &board),
        ("zombies", "[[0,11]]\nDA\n"),
        ("zombies", "0 11\n\nD\n"),
        ("zombies", "0 11\n\"D\nA\"\n"),
        ("zombies", "[[0]]\n\"\"\n"),
    ] {
        let from_a_file = solve(problem, Reader::new(keys.as_bytes())).unwrap();
        assert_eq!(typed(problem, keys), Ok(from_a_file), "{keys}");
        let unfinished = typed(problem, keys.trim_end()).unwrap_err();
        assert!(unfinished.ends_with("still waiting"), "{keys}: {unfinished}");
    }
    assert!(typed("battle", "21 7 7 12 5\n").unwrap_err().contains("found 5"));
}

#[cfg(target_os = "linux")]
mod pseudo_terminal {
    use crate::support::{binary, in_project};
    use std::io::{Read, Write};
    use std::process::{Command, Stdio};

    /// What the screen shows. The keyboard stays open, so there is never a Ctrl-D.
    fn screen(line: &str, keys: &str, no_color: &str) -> String {
        let mut script = Command::new("timeout");
        script.args(["60", "script", "-qec", &format!("\"$BIN\"/{line}"), "/dev/null"]);
        script.env("BIN", binary("judge").parent().unwrap()).env_remove("CARGO");
        script.envs([("SHELL", "/bin/sh"), ("TERM", "xterm"), ("NO_COLOR", no_color)]);
        script.current_dir(in_project("")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut script = script.spawn().unwrap();
        let mut keyboard = script.stdin.take().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
        let mut screen = String::new();
        script.stdout.take().unwrap().read_to_string(&mut screen).unwrap();
        assert!(script.wait().unwrap().success(), "{line}: {screen}");
        screen
    }

    #[test]
    #[ignore = "needs `script` from util-linux"]
    fn solvers_answer_without_ctrl_d() {
        assert!(screen("battle", "40\n20\n10\n3\n", "").ends_with("-1\r\n"));
        assert!(screen("chess", &"60000000\n".repeat(8), "").ends_with("Rei: 8 peça(s)\r\n"));
        assert!(screen("zombies", "[[0,22]]\nD\n", "").ends_with("life:  95\r\n"));
        assert!(screen("battle --interactive", "1\n1\n1\n1\nn\n", "").contains("Empate"));
    }

    #[test]
    #[ignore = "needs `script` from util-linux"]
    fn judge_shows_progress() {
        let stress = screen("judge stress battle --rounds 3 -- \"$BIN\"/battle", "", "");
        assert!(stress.starts_with("Rounds: 1 of 3\r"), "{stress}");
    }

    #[test]
    #[ignore = "needs `script` from util-linux"]
    fn judge_uses_colour_unless_told_not_to() {
        assert!(screen("judge run cases/battle", "", "").starts_with("\x1b[32mAC"));
        assert!(!screen("judge run cases/battle", "", "1").contains('\x1b'));
    }
}
