//! `judge answer`.

use crate::support::folder::{Folder, report};
use predicates::str::contains;

#[test]
fn each_answer_is_named_as_its_layout_does() {
    let inputs = "1.in h.i2 in3 entrada4.txt Input5.TXT 06 a/input/A b/in/7.in c/entradas/08 d/in/9.in d/ans/x";
    let folder = Folder::with(&inputs.split(' ').map(|it| (it, "say ok")).collect::<Vec<_>>());
    let before = folder.list();
    folder.judge("answer . -- ACTOR").assert().success();
    let new: Vec<_> = folder.list().into_iter().filter(|file| !before.contains(file)).collect();
    assert_eq!(
        new.join(" "),
        "06.a 1.out Output5.TXT a/output/A b/out/7.out c/saidas/08 d/ans/9.out h.o2 out3 saida4.txt"
    );
    folder.grade(".", "say ok").assert().success().stdout(contains("\n10 passed"));
}

#[test]
fn it_replaces_nothing_and_leaves_no_file_for_a_failure() {
    let folder = Folder::with(&[
        ("t/1.in", "say new"),
        ("t/1.sol", "old"),
        ("t/2.in", "say half; exit 1"),
        ("t/3.in", "flood 2"),
        ("t/4.in", "say new"),
    ]);
    insta::assert_snapshot!(report(&mut folder.judge("answer t --output-limit 1 -- ACTOR")));
    assert_eq!(folder.list().join(" "), "t/1.in t/1.sol t/2.in t/3.in t/4.in t/4.out");
    assert_eq!([folder.read("t/1.sol"), folder.read("t/4.out")], ["old", "new\n"]);
}

#[test]
fn a_prompt_is_not_saved_where_students_may_have_their_own() {
    for rule in ["--ignore-prompts", "--compare ending"] {
        let folder = Folder::with(&[("1.in", "say Digite um número: 4"), ("2.in", "say Dobro: 4")]);
        folder.judge(&format!("answer 1.in {rule} -- ACTOR")).assert().code(2);
        folder.write("judge.options", rule);

        let fault = folder.judge("answer . -- ACTOR").assert().code(2);

        fault.stderr(contains("the prompt \"Digite um número:\""));
        assert_eq!(folder.list().join(" "), "1.in 2.in 2.out judge.options");
        folder.write("judge.options", "");
        folder.judge("answer . -- ACTOR").assert().success();
    }
}

#[test]
fn with_no_program_our_solver_answers() {
    let folder = Folder::with(&[("battle/1.in", "21 7 7 12")]);
    folder.judge("answer battle").assert().success();
    assert_eq!(folder.read("battle/1.out"), "1\n");
}

#[test]
fn an_empty_answer_is_saved_with_a_warning() {
    let folder = Folder::with(&[("1.in", "warn 7"), ("2.in", "say 7")]);
    let written = folder.judge("answer . -- ACTOR").assert().success();
    written.stderr(contains("1.out: the answer is empty")).stderr(contains("judge:").count(1));
    assert_eq!(folder.read("1.out"), "");
}
