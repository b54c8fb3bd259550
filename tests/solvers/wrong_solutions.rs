//! Each of the usual wrong solutions fails at least one case.

use crate::support::harness::inputs_under;
use crate::support::in_project;
use crate::support::model::{self, Data, MISTAKES, RARE_MISTAKES};
use std::fs;
use std::path::PathBuf;

#[test]
fn each_usual_mistake_fails_a_case() {
    for (problem, mistake) in MISTAKES.into_iter().chain(RARE_MISTAKES) {
        let catches = |input: &PathBuf| {
            let data = Data::parse(&fs::read_to_string(input).unwrap());
            let answer = fs::read_to_string(input.with_extension("out")).ok();
            assert_eq!(model::answer(problem, &data, None), answer, "{input:?}");
            model::answer(problem, &data, Some(mistake)) != answer
        };
        let cases = inputs_under(&in_project("cases").join(problem));
        assert!(cases.iter().any(catches), "no case in cases/{problem} catches {mistake:?}");
    }
}
