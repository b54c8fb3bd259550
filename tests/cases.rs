//! Every pair under `cases/`, through the real binaries, byte for byte.

mod support;

use support::harness::{TIME_LIMIT, check};
use support::{binary, in_project};

#[test]
fn every_case_gives_its_answer() {
    // Failures stop here, so accepting a snapshot can never bless one.
    let passed = check(&in_project("cases"), binary, TIME_LIMIT)
        .unwrap_or_else(|faults| panic!("in cases/:\n{faults}"));
    insta::assert_snapshot!(passed);
}
