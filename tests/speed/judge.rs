//! `judge` against what people write when they have none. Every run checks its exit code, and
//! each row first checks what `judge` found.

use crate::measure::{compile, race};
use crate::program::Program;
use crate::random::Random;
use crate::{BATTLE, JUDGE, inputs};
use std::path::{Path, PathBuf};
use std::{env, fs};

const RUN_LOOP: &str =
    r#"for f in "$2"/*.in; do "$1" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done"#;

const STRESS_LOOP: &str = r#"cd "$2"; i=0; while [ $i -lt 1000 ]; do
    "$1" --random --seed $i --size $((i / 10 + 1)) > in; "$1" < in > a; "$1" < in > b
    cmp -s a b || exit 1; i=$((i + 1)); done"#;

const CLASS_LOOP: &str = r#"for s in "$1"/*.c; do cc -O2 -w -o "$3" "$s" -lm || exit 1
    for f in "$2"/*.in; do "$3" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done; done"#;

const CPP_CLASS_LOOP: &str = r#"for s in "$1"/*.cpp; do c++ -O2 -w -std=gnu++20 -o "$3" "$s" || exit 1
    for f in "$2"/*.in; do "$3" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done; done"#;

/// It takes each student's `NAME.c` for the exercise `NAME`, and counts the cases that pass.
const GRADEBOOK_LOOP: &str = r#"passed=0; for s in "$1"/*/*.c; do cc -O2 -w -o "$3" "$s" -lm || exit 1
    name=${s##*/}; for f in "$2/${name%.c}"/*.in; do
    if "$3" < "$f" | cmp -s - "${f%.in}.out"; then passed=$((passed + 1)); fi; done; done
    echo $passed"#;

/// It adds `NUMBER` to its input.
const ADDING_SUBMISSION: &str = r#"#include <stdio.h>
int main(void) { int n; scanf("%d", &n); printf("%d\n", n + NUMBER); return 0; }
"#;

/// `NUMBER` makes each student's file a little different.
const CPP_SUBMISSION: &str = r#"#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> vNUMBER(4);
    for (int &value : vNUMBER) cin >> value;
    bool first = vNUMBER[1] == vNUMBER[2], second = vNUMBER[3] == vNUMBER[0];
    cout << (first == second ? -1 : first ? 1 : 2) << endl;
}
"#;

const SUBMISSION: &str = r#"#include <stdio.h>
int main(void) {
    int a1, d1, a2, d2;
    scanf("%d %d %d %d", &a1, &d1, &a2, &d2);
    printf("%d\n", (d1 == a2) == (d2 == a1) ? -1 : d1 == a2 ? 1 : 2);
    return 0;
}
"#;

fn shell(script: &str) -> Program {
    Program::new("sh").with(["-c", script, "sh"])
}

fn save(file: PathBuf, text: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(file.parent().expect("a folder")).expect("room for a folder");
    fs::write(&file, text).expect("room for a file");
    file
}

fn battle_cases(scratch: &Path, count: usize) -> PathBuf {
    let cases = scratch.join(count.to_string()).join("battle");
    for (number, (input, answer)) in inputs::battles().take(count).enumerate() {
        save(cases.join(format!("{number}.in")), input);
        save(cases.join(format!("{number}.out")), answer);
    }
    cases
}

pub fn many_cases(scratch: &Path) {
    let cases = battle_cases(scratch, 1000);
    let baseline = shell(RUN_LOOP).with([Path::new(BATTLE), &cases]);
    for (jobs, target) in [("1", 0.85), ("2", 0.5)] {
        let judge = Program::new(JUDGE).with(["run", "-j", jobs]).with([&cases]);
        assert!(judge.output().ends_with("\n1000 passed, 0 failed\n"));
        race(&format!("judge -j {jobs}, 1,000 cases / sh loop"), &judge, &baseline, 11, target);
    }
}

pub fn scale(scratch: &Path) {
    let judge =
        |count| Program::new(JUDGE).with(["run", "--quiet"]).with([battle_cases(scratch, count)]);
    race("judge, 100,000 cases / 10,000", &judge(100_000), &judge(10_000), 1, 12.0);
}

pub fn many_lines(scratch: &Path) {
    let lines: String = (0..5_000_000).map(|number| format!("{number}\n")).collect();
    save(scratch.join("1.out"), lines.replace('\n', "\r\n"));
    let (input, copy) = (save(scratch.join("1.in"), &lines), save(scratch.join("copy"), &lines));
    let judge = Program::new(JUDGE).with(["run"]).with([&input]).with(["--", "cat"]);
    let baseline = shell(r#"cat "$1" | cmp - "$2""#).with([&input, &copy]);
    race("judge, 5 million lines, CRLF / cat and cmp", &judge, &baseline, 21, 2.0);
    // Plain `cmp` counts the lines, to say where the files differ. With `-s` it only compares.
    let silent = shell(r#"cat "$1" | cmp -s - "$2""#).with([&input, &copy]);
    race("the same / cat and cmp -s", &judge, &silent, 21, 2.0);
}

pub fn many_numbers(scratch: &Path) {
    let numbers = |last_digit: u8| -> String {
        let mut random = Random::new(1);
        let mut number =
            |_| format!("{}.{:08}{last_digit}\n", random.below(1000), random.below(100_000_000));
        (0..1_000_000).map(&mut number).collect()
    };
    let files = [save(scratch.join("1.in"), numbers(1)), save(scratch.join("1.out"), numbers(2))];
    let judge =
        Program::new(JUDGE).with(["run", "--tolerance=1e-6"]).with([&files[0]]).with(["--", "cat"]);
    let baseline = Program::new(compile("c++", "checker.cpp", scratch)).with(files);
    race("judge, a million numbers / C++ checker", &judge, &baseline, 11, 0.25);
}

pub fn stress(scratch: &Path) {
    let judge = Program::new(JUDGE).with(["stress", "battle", "--", BATTLE]);
    assert!(judge.output().contains(" 1000 round"));
    let baseline = shell(STRESS_LOOP).with([Path::new(BATTLE), scratch]);
    race("judge stress, 1,000 rounds / sh loop", &judge, &baseline, 5, 0.55);
}

pub fn class(scratch: &Path) {
    let (cases, class) = (battle_cases(scratch, 20), scratch.join("class"));
    for number in 0..20 {
        save(class.join(format!("{number}.c")), SUBMISSION);
    }
    let judge = Program::new(JUDGE).with(["class"]).with([&cases, &class]);
    assert!(judge.output().ends_with("\n20 passed, 0 failed, 0 skipped\n"));
    let baseline = shell(CLASS_LOOP).with([&class, &cases, &scratch.join("program")]);
    race("judge class, 20 by 20 / sh loop", &judge, &baseline, 11, 0.6);
    race_earlier_build(&judge, 21);
}

/// `EARLIER_JUDGE` may name another build, to show what a change has cost.
fn race_earlier_build(judge: &Program, rounds: usize) {
    if let Some(earlier) = env::var_os("EARLIER_JUDGE") {
        race("the same / an earlier judge", judge, &judge.clone().at(earlier), rounds, 1.05);
    }
}

pub fn cpp_class(scratch: &Path) {
    let cases = battle_cases(scratch, 20);
    let class = scratch.join("class");
    for number in 0..30 {
        save(
            class.join(format!("{number}.cpp")),
            CPP_SUBMISSION.replace("NUMBER", &number.to_string()),
        );
    }
    let judge = Program::new(JUDGE).with(["class"]).with([&cases, &class]);
    assert!(judge.output().ends_with("\n30 passed, 0 failed, 0 skipped\n"));
    let baseline = shell(CPP_CLASS_LOOP).with([&class, &cases, &scratch.join("program")]);
    race("judge class, 30 in C++ by 20 / sh loop", &judge, &baseline, 3, 0.25);
    race_earlier_build(&judge, 11);
}

/// Twenty students name their programs for four exercises, and one of each student's is wrong.
pub fn gradebook(scratch: &Path) {
    let list = scratch.join("list");
    let class = scratch.join("class");
    let mut judge = Program::new(JUDGE).with(["gradebook"]).ending_with(1);
    for (exercise, name) in ["one", "two", "three", "four"].into_iter().enumerate() {
        for case in 0..10 {
            save(list.join(name).join(format!("{case}.in")), format!("{case}\n"));
            save(list.join(name).join(format!("{case}.out")), format!("{}\n", case + exercise));
        }
        for student in 0..20 {
            let added = if student % 4 == exercise { 100 } else { exercise };
            let source = ADDING_SUBMISSION.replace("NUMBER", &added.to_string());
            save(class.join(format!("student{student}/{name}.c")), source);
        }
        judge = judge.with([list.join(name)]);
    }
    let judge = judge.with([&class]);
    let baseline = shell(GRADEBOOK_LOOP).with([&class, &list, &scratch.join("program")]);
    assert!(judge.output().ends_with(": 60 passed, 20 failed, 0 with no mark\n"));
    assert_eq!(baseline.output(), "600\n");
    race("judge gradebook, 20 by 4 by 10 / sh loop", &judge, &baseline, 5, 0.6);
    let trusting = judge.clone().with(["--no-sandbox"]);
    race("the same / with --no-sandbox", &judge, &trusting, 11, 1.1);
    race_earlier_build(&judge, 21);
}
