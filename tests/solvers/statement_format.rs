//! The cases are fair to other people's solutions, which read only the statement's format.

use crate::support::harness::inputs_under;
use crate::support::in_project;
use crate::support::sample::{PROBLEMS, is_in_statement_format};
use std::fs;

#[test]
fn every_case_is_in_the_format_of_its_statement() {
    for problem in PROBLEMS {
        for input in inputs_under(&in_project("cases").join(problem)) {
            let text = fs::read_to_string(&input).unwrap();
            let advice = "other forms belong in tests/forms";
            assert!(is_in_statement_format(problem, &text), "{input:?}: {advice}");
        }
    }
}

#[test]
fn other_forms_are_noticed() {
    for (problem, text) in [
        ("battle", "1 2 3 4\n"),
        ("battle", "1\n2\n3\n4"),
        ("battle", "1\r\n2\r\n3\r\n4\r\n"),
        ("chess", &"0\n".repeat(64)),
        ("zombies", "0 11\nD\n"),
        ("zombies", "[[0]]\n"),
        ("zombies", "[[0,11]]\nd\n"),
    ] {
        assert!(!is_in_statement_format(problem, text), "{text}");
    }
}
