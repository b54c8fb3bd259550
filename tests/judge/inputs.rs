//! What a program gets on stdin.

use crate::support::folder::{Folder, verdicts};

const PLAIN: &str = "1 é\n2 €\n";

/// The same text as Windows saves it, in four ways.
fn as_windows_saves(text: &str) -> [Vec<u8>; 4] {
    let ansi = text.chars().map(|letter| if letter == '€' { 0x80 } else { letter as u8 }).collect();
    let crlf = text.replace('\n', "\r\n");
    let with_byte_order_mark = format!("\u{feff}{crlf}");
    let wide = with_byte_order_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [crlf.into(), with_byte_order_mark.into(), wide, ansi]
}

/// `judge answer` saves what `cat` was given.
fn given_to_program(options: &str, saved: &[u8]) -> Vec<u8> {
    let folder = Folder::with(&[]);
    folder.write("1.in", saved);
    let mut judge = folder.judge(&format!("answer . {options} -- ACTOR"));
    judge.env("ACTOR", "cat").assert().success().stderr("");
    assert_eq!(std::fs::read(folder.path("1.in")).unwrap(), saved);
    std::fs::read(folder.path("1.out")).unwrap()
}

#[test]
fn an_input_from_windows_is_given_as_plain_text_unless_it_must_be_raw() {
    for saved in as_windows_saves(PLAIN) {
        assert_eq!(given_to_program("", &saved), PLAIN.as_bytes());
        assert_eq!(given_to_program("--raw-input", &saved), saved);
        assert_eq!(given_to_program("--compare exact", &saved), saved);
        assert_eq!(
            verdicts(&mut Folder::with_case(&saved, &saved).grade("--compare exact", "cat")),
            "AC"
        );
    }
    assert_eq!(given_to_program("", b"a\r\n\0"), b"a\r\n\0");
}

#[test]
fn a_checker_gets_the_input_the_answer_and_the_output_as_plain_text() {
    for saved in as_windows_saves(PLAIN) {
        let folder = Folder::with_case(&saved, &saved);
        folder.write("plain", PLAIN);
        for file in ["$1", "$2", "$3"] {
            let mut judge = folder.grade("--checker CHECKER --checker-style testlib", "cat");
            judge.env("CHECKER", format!("exit-if-same {file} plain 0; exit 1"));
            judge.assert().success().stderr("");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_writes_to_its_stdin_changes_no_case() {
    // A small input is copied to memory, and a large one to the disk.
    for input in ["mine\n".to_string(), "mine\n".repeat(300_000)] {
        let folder = Folder::with_case(&input, input.repeat(2));
        // Opening it again starts from its beginning, which only a real file allows.
        let script = "show /dev/stdin; show /dev/stdin; write /dev/stdin spoiled";

        folder.grade("--time-limit 50", script).assert().success();

        assert!(folder.read("cases/1.in") == input);
    }
}

#[test]
fn an_input_gets_its_last_newline_unless_it_is_empty_or_raw() {
    assert_eq!(given_to_program("", b"arara"), b"arara\n");
    assert_eq!(given_to_program("--raw-input", b"arara"), b"arara");
    let empty = Folder::with_case("", "");
    empty.grade("--output-limit 0.0000001", "cat; say").assert().success();
}
