//! The text that each student gets from `judge gradebook --feedback`.

use crate::support::folder::{Folder, report};
use predicates::str::contains;
use std::path::MAIN_SEPARATOR;

fn feedback(folder: &Folder, arguments: &str) -> String {
    let line = format!("gradebook {arguments} turma --feedback retorno");
    report(&mut folder.judge_actors(&line));
    folder.read("retorno/ana.txt").replace('\\', "/")
}

#[test]
fn it_shows_the_groups_and_the_first_failure_in_either_language() {
    let folder = Folder::passing(&["soma/facil/1", "media/1", "maior/1"]);
    folder.write("soma/judge.options", "--points facil=30,dificil=70");
    folder.write("soma/dificil/1.in", "2 3\n");
    folder.write("soma/dificil/1.out", "x\n5\n");
    folder.write("turma/ana/soma.py", "say x");
    folder.write("turma/ana/media.py", "say Valor: m");
    folder.write("media/1.out", "m\n");
    folder.write("maior/1.out", "y\n");

    let english = feedback(&folder, "soma media maior --out-of 10");
    let portuguese = feedback(&folder, "soma media maior --out-of 10 --language pt");

    insta::assert_snapshot!(format!("{english}\n{portuguese}"));
    assert_eq!(feedback(&folder, "soma media maior --out-of 10"), english);
}

#[test]
fn a_program_with_no_place_is_named_with_its_compile_error_and_no_other_verdict() {
    let folder = Folder::passing(&["soma/1", "media/1"]);
    folder.write("turma/ana/a.py", "say z");
    folder.write("turma/ana/b.py", "broken");

    folder.judge_actors("gradebook soma media turma --feedback retorno").assert().success();

    let text = folder.read("retorno/ana.txt");
    assert_eq!(text.matches("No exercise was found").count(), 1, "{text}");
    assert!(text.contains("exercise.\nfile: a.py\nfile: b.py\n"), "{text}");
    assert!(text.contains("(CE)") && text.contains("it is broken"), "{text}");
    assert!(!text.contains("WA") && !text.contains("No program was found"), "{text}");
}

#[test]
fn with_a_checker_it_shows_the_output_and_the_message() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("checker.py", "warn too small; exit 1");
    folder.write("turma/ana.py", "say x");

    let text = feedback(&folder, "soma --checker checker.py");

    assert!(text.contains("your output:\n    x\nchecker's message:\n    too small\n"), "{text}");
}

/// The program shows its input on stderr and fails, in every group.
fn with_secrets() -> Folder {
    let folder = Folder::passing(&["media/1"]);
    for (group, input) in [("A-Secretos/1", "hidden"), ("extra", "hidden"), ("visiveis", "open")] {
        folder.write(format!("soma/{group}/1.in"), input);
        folder.write(format!("soma/{group}/1.out"), "");
    }
    folder.write("turma/ana/soma.py", "cat-to-stderr; exit 1");
    folder.write("soma/judge.options", "--secret a-secretos");
    folder
}

#[test]
fn a_secret_case_gives_only_its_verdict_and_an_open_one_comes_first() {
    let folder = with_secrets();

    let with_open_case = feedback(&folder, "soma media --secret extra");
    let all_secret = feedback(&folder, "soma media --secret extra --secret visiveis,media");

    assert!(with_open_case.contains("(RE) in the case soma/visiveis/1.in\ninput:\n    open\n"));
    assert!(!with_open_case.contains("hidden"), "{with_open_case}");
    assert!(
        all_secret.contains("passed)\nRuntime error (RE) in a secret case\n\n"),
        "{all_secret}"
    );
}

#[test]
fn a_secret_that_is_no_group_is_a_set_up_fault_of_gradebook_alone() {
    let folder = with_secrets();
    let misspelled = folder.judge("gradebook soma media turma --secret extras").assert();
    misspelled.code(2).stdout("").stderr(contains("extras is no group"));

    folder.write("media/judge.options", "--secret extra");

    let of_another_exercise = folder.judge("gradebook soma media turma").assert();
    of_another_exercise.code(2).stderr(contains("judge.options: --secret: extra is no group"));
    folder.grade("media", "cat").assert().success();
}

#[test]
fn the_failure_with_the_smallest_input_is_shown() {
    let folder = Folder::with(&[("turma/ana.py", "say no")]);
    for (case, size) in [("dificil/1", 900), ("facil/1", 9), ("facil/2", 3), ("Ocultos/1", 1)] {
        folder.write(format!("soma/{case}.in"), "7".repeat(size));
        folder.write(format!("soma/{case}.out"), format!("answer of {case}"));
    }

    let text = feedback(&folder, "soma");

    assert!(text.contains("in the case soma/facil/2.in\ninput:\n    777\n"), "{text}");
    assert_eq!(text.matches("answer of").count(), 1, "{text}");
}

#[test]
fn some_folders_are_secret_by_name_and_so_are_their_unchecked_cases() {
    for name in ["secret", "Secreto", "SECRETOS", "hidden", "oculta", "secretas", "a/ocultos/1"] {
        let folder = Folder::passing(&[&format!("soma/{name}/primo")]);
        folder.write(format!("soma/{name}/negativo.in"), "");
        folder.write("soma/aberto.in", "");
        folder.write("turma/ana.py", "say no");

        let text = feedback(&folder, "soma");

        assert!(text.contains("(WA) in a secret case\nnot checked: soma/aberto.in\n"), "{text}");
        assert!(text.contains("not checked: some of the secret cases"), "{text}");
        assert!(!text.contains("primo") && !text.contains("negativo"), "{text}");
    }
}

#[test]
fn one_secret_word_in_a_folder_of_an_exercise_is_enough() {
    for (stem, is_secret) in [
        ("soma/casos secretos/1", true),
        ("soma/2-secretos/a/1", true),
        ("soma/secretos - Copia/1", true),
        ("soma/hidden_tests2/1", true),
        ("soma/CasosOcultos/1", true),
        ("secretos/1", true),
        ("amigo-secreto/secretos2/1", true),
        ("amigo-secreto/1", false),
        ("amigo-secreto/abertos/1", false),
        ("soma/secretaria/1", false),
        ("soma/numero-secreto", false),
    ] {
        let folder = Folder::passing(&[stem]);
        folder.write("turma/ana.py", "say no");

        let text = feedback(&folder, stem.split('/').next().unwrap());

        assert_eq!(text.contains("in a secret case"), is_secret, "{stem}: {text}");
    }
}

#[test]
fn a_secret_folder_may_lie_in_a_pair_of_folders() {
    let folder = Folder::with(&[("turma/ana.py", "say no")]);
    folder.write("soma/input/casos secretos/1", "x");
    folder.write("soma/output/casos secretos/1", "x");
    assert!(feedback(&folder, "soma").contains("in a secret case"));
}

#[test]
fn a_name_that_is_given_must_be_the_whole_name() {
    let folder = Folder::passing(&["soma/extra/1", "soma/extra aberto/1"]);
    folder.write("turma/ana.py", "say no");
    assert!(
        feedback(&folder, "soma --secret extra").contains("in the case soma/extra aberto/1.in")
    );
}

#[test]
fn the_secrets_of_every_file_above_add_up() {
    let folder =
        Folder::passing(&["lista/soma/a/1", "lista/soma/b/1", "lista/soma/c/1", "lista/media/d/1"]);
    folder.write("judge.options", "--secret a");
    folder.write("lista/judge.options", "--secret b,d\n--cpu-limit 9\n--ignore-case\n--weight 2");
    folder.write("lista/soma/judge.options", "--secret c\n--cpu-limit=8");
    folder.write("lista/enunciado.pdf", "");
    folder.write("turma/ana/soma.py", "say no");
    let list = "lista/enunciado.pdf lista/judge.options lista/media lista/soma";

    let report =
        report(&mut folder.judge_actors(&format!("gradebook {list} turma --feedback retorno")));

    let warnings: Vec<_> = report.lines().filter(|line| line.contains("warning")).collect();
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].contains("lista/enunciado.pdf: skipped"));
    assert!(report.ends_with("[exit 1]\n"));
    assert!(folder.read("retorno/ana.txt").contains("(WA) in a secret case"));
}

#[test]
fn students_with_names_that_give_one_file_name_get_a_file_each() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/Ana_1_assignsubmission_file_soma.py", "say x");
    folder.write("turma/Ana_1/soma.py", "say no");

    report(&mut folder.judge_actors("gradebook soma turma --feedback retorno"));

    assert!(folder.read("retorno/Ana_1.txt").contains("mark: 100"));
    assert!(folder.read("retorno/Ana_1 (2).txt").contains("mark: 0"));
}

#[test]
fn no_report_has_the_name_of_a_temporary_folder() {
    let folder = Folder::passing(&["soma/1", "checked/1"]);
    folder.write("checked/judge.options", "--checker check.py\n--checker-style testlib");
    folder.write("checked/check.py", "warn cannot read $3; exit 1");
    folder.write("turma/ana/soma.py", "warn-folder dados.txt; exit 1");
    folder.write("turma/bia/soma.py", "say-folder dados.txt");
    folder.write("turma/caio/checked.py", "say y");

    folder.judge_actors("gradebook soma checked turma --feedback retorno").assert().code(1);

    for student in ["ana", "bia", "caio"] {
        let text = folder.read(&format!("retorno/{student}.txt"));
        assert!(text.contains("(temporary folder)") && !text.contains("judge-"), "{text}");
    }
}

#[test]
fn the_name_of_a_temporary_folder_is_hidden_only_in_what_is_shown() {
    let folder = Folder::with(&[("cases/1.in", ""), ("folder.py", "say-folder a")]);
    folder.judge_actors("answer cases -- folder.py").assert().success();
    assert!(folder.read("cases/1.out").contains("judge-"));

    // An output of 300 KB does not stay in memory.
    let long_line = ".".repeat(1000) + "\n";
    for padding in [String::new(), long_line.repeat(300)] {
        folder.write("cases/1.in", &padding);
        folder.write("folder.py", "cat; say-folder");
        folder.write("cases/1.out", format!("{padding}(temporary folder){MAIN_SEPARATOR}\n"));
        folder.judge_actors("run cases -- folder.py").assert().code(1);

        folder.write("cases/1.out", format!("{padding}other\n"));
        let shown = report(&mut folder.judge_actors("run cases -- folder.py"));
        assert!(shown.contains("| (temporary folder)") && !shown.contains("judge-"), "{shown}");
    }
}
