//! Programs that clear the keyboard's buffer. `.ci/toolchains` runs these tests with each compiler.

use crate::support::PATIENCE;
use crate::support::folder::{Folder, marks, report, verdicts};
use predicates::prelude::*;
use predicates::str::contains;

/// Writes a program that reads an age and a name. It starts with `call`, and has it between the two.
fn in_c(call: &str) -> String {
    format!(
        r#"#include <stdio.h>
        int main() {{ int age; char name[50]; {call}; printf("Idade: "); fflush(stdout);
        scanf("%d", &age); {call}; {call}; fgets(name, 50, stdin); {call};
        printf("%d %s", age, name); return 0; }}"#
    )
}

fn in_cpp(call: &str) -> String {
    format!(
        "#include <bits/stdc++.h>\nusing namespace std;
        void rewind(stringstream &text) {{ text.seekg(0); }}
        int main() {{ ios::sync_with_stdio(false); int age; string name; {call};
        cin.get(); cin.unget(); cin >> age; {call}; {call}; getline(cin, name);
        stringstream text(name); text.sync(); rewind(text); cout << age << ' ' << text.str(); }}"
    )
}

fn exercise() -> Folder {
    Folder::with(&[
        ("nome/1.in", "20\nAna Lima\n"),
        ("nome/1.out", "20 Ana Lima\n"),
        ("nome/2.in", "7 anos\nBia\n"),
        ("nome/2.out", "7 Bia\n"),
    ])
}

#[test]
#[ignore = "needs cc and c++"]
fn each_call_drops_the_rest_of_a_line_where_prompts_are_forgiven() {
    let folder = exercise();
    let purge = if cfg!(target_os = "linux") { "__fpurge(stdin)" } else { "fflush(stdin)" };
    let calls_in_c = [
        "fflush(stdin)",
        "setbuf(stdin, NULL)",
        "setvbuf(stdin, NULL, _IONBF, 0)",
        "rewind (stdin)",
        "fseek(stdin, 0, SEEK_END)",
        purge,
    ];
    for (index, call) in calls_in_c.into_iter().enumerate() {
        folder.write(format!("turma/{index}.c"), in_c(call));
    }
    let calls_in_cpp =
        ["std::fflush(stdin)", "cin.sync()", "cin.rdbuf()->pubsync()", "cin.seekg(0, ios::end)"];
    for (index, call) in calls_in_cpp.into_iter().enumerate() {
        folder.write(format!("turma/{index}.cpp"), in_cpp(call));
    }

    for options in ["--compare ending", "--ignore-prompts"] {
        let mut judge = folder.judge(&format!("class nome turma {options}"));
        judge.timeout(5 * PATIENCE).assert().stdout(contains("10 passed"));
    }
}

#[test]
#[ignore = "needs c++"]
fn no_name_of_the_student_clashes_with_the_second_build() {
    let folder = exercise();
    let globals = "char time[50]; int clock, keyboard, drop_line; struct locale {};";
    folder.write("time.cpp", format!("{globals}\n{}", in_c("fflush(stdin)")));
    folder.judge("run nome --compare ending -- time.cpp").assert().success();
}

#[test]
#[ignore = "needs cc"]
fn the_calls_on_other_streams_work_as_usual() {
    let folder = exercise();
    let on_a_file = r#"FILE *file = tmpfile(); setvbuf(file, NULL, _IOFBF, 64); fputs("ab", file);
        fflush(file); fseek(file, 1, SEEK_SET); if (getc(file) != 'b') return 1;
        rewind(file); if (getc(file) != 'a') return 1; return 0;"#;
    folder.write("ana.c", in_c("fflush(stdin)").replace("return 0;", on_a_file));
    folder.judge("run nome --compare ending -- ana.c").assert().success();
}

#[test]
#[ignore = "needs cc"]
fn the_call_may_be_in_a_helper_or_a_header() {
    let folder = exercise();
    let clear = "#include <stdio.h>\nvoid limpar() { setbuf(stdin, NULL); }";
    folder.write("turma/ana/nome.c", format!("void limpar();\n{}", in_c("limpar()")));
    folder.write("turma/ana/util.c", clear);
    folder.write("turma/bia/src/nome.c", format!("#include \"../util.h\"\n{}", in_c("limpar()")));
    folder.write("turma/bia/util.h", clear);

    folder.judge("gradebook nome turma --compare ending --csv notas.csv").assert().success();

    assert_eq!(marks(&folder.read("notas.csv")), "student,nome\nana,100\nbia,100\n");
    folder.judge("run nome --compare ending -- turma/bia/src/nome.c").assert().success();
}

#[test]
#[ignore = "needs cc"]
fn the_better_reading_counts_for_all_the_cases() {
    let folder = Folder::with(&[("soma/1.in", "1 2\n3\n"), ("soma/2.in", "4 5\n6\n")]);
    folder.write(
        "second.c",
        r#"#include <stdio.h>
        int main() { int a; scanf("%d", &a); fflush(stdin); scanf("%d", &a); printf("%d", a); }"#,
    );
    // A real judge reads 2 and 5, and a keyboard 3 and 6.
    for (answers, expected) in
        [(["2", "5"], "AC AC"), (["3", "6"], "AC AC"), (["2", "0"], "AC WA"), (["2", "6"], "WA AC")]
    {
        folder.write("soma/1.out", answers[0]);
        folder.write("soma/2.out", answers[1]);
        assert_eq!(verdicts(&mut folder.judge("run soma --compare ending -- second.c")), expected);
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn another_comparison_keeps_the_verdict_of_a_real_judge_and_names_the_call() {
    let folder = exercise();
    for (file, source, call) in [
        ("ana.c", in_c("fflush(stdin)"), "fflush"),
        ("ana.c", in_c("fseek(stdin, 0, SEEK_END)"), "fseek"),
        ("ana.c", in_c("setvbuf(stdin, NULL, _IONBF, 0)"), "setvbuf"),
        ("ana.cpp", in_cpp("cin.sync()"), "cin.sync"),
    ] {
        folder.write(file, source.replace("Idade: ", ""));
        let hint = format!("hint: the call of {call} on stdin may be the cause");
        let mut judge = folder.judge(&format!("run nome --compare tokens -- {file}"));
        judge.assert().code(1).stdout(contains(hint));
    }
    folder.write("bia.c", in_c("fflush(stdout)"));
    folder.judge("run nome -- bia.c").assert().code(1).stdout(contains("on stdin").not());
}

#[test]
#[ignore = "needs cc"]
fn the_options_of_a_first_course_turn_the_reading_on_for_a_checker_too() {
    let folder = exercise();
    folder.write("judge.options", "--compare ending\n--ignore-exit-code\n");
    folder.write("nome/judge.options", "--checker check.c\n");
    folder.write("nome/check.c", SAME_LENGTH);
    folder.write("turma/ana.c", in_c("fflush(stdin)").replace("Idade: ", ""));
    folder.judge("gradebook nome turma").assert().success();

    folder.write("judge.options", "--compare ending\n");
    folder.judge("gradebook nome turma").assert().code(1).stdout(contains("fflush on stdin"));
}

/// This checker accepts an output that is as long as the answer.
const SAME_LENGTH: &str = "#include <sys/stat.h>
    long size(char *file) { struct stat about; stat(file, &about); return about.st_size; }
    int main(int count, char **files) { return size(files[2]) != size(files[3]); }";

#[test]
#[ignore = "needs cc"]
fn a_checker_that_breaks_on_the_second_reading_costs_no_mark() {
    let folder = exercise();
    folder.write("nome/1.out", "20 \n");
    let checker = SAME_LENGTH.replace("return size", "return size(files[2]) == 12 ? 9 : size");
    folder.write("check.c", checker);
    folder.write("nome/2.out", "neither reading");
    folder.write("ana.c", in_c("fflush(stdin)").replace("Idade: ", ""));

    let mut judge = folder.judge("run nome --checker check.c --ignore-exit-code -- ana.c");

    assert_eq!(verdicts(&mut judge), "AC WA");
    judge.assert().code(1);
}

/// Writes a program that adds numbers up to a 0. At a keyboard it never gets that 0, and waits.
#[cfg(target_os = "linux")]
fn sum_from(start: u32) -> String {
    format!(
        r#"#include <stdio.h>
        #include <unistd.h>
        int main() {{ int sum = {start}, number = 1;
        while (number) {{ if (scanf("%d", &number) != 1) pause(); fflush(stdin); sum += number; }}
        printf("%d", sum); return 0; }}"#
    )
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs cc"]
fn a_program_that_passes_is_not_built_again() {
    let folder = Folder::with_case("1 2 3 0\n", "6\n");
    folder.write("counting-cc", "echo >> calls; exec cc \"$@\"");
    for (start, calls) in [(0, 1), (1, 3)] {
        folder.write("calls", "");
        folder.write("soma.c", sum_from(start).replace("pause()", "return 0"));

        let mut judge = folder.judge("run cases --compare ending -- soma.c");
        judge.env("CC", "sh counting-cc").assert().code(start as i32);

        assert_eq!(folder.read("calls").len(), calls);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs cc"]
fn a_limit_that_only_the_keyboard_crosses_is_not_the_verdict() {
    let folder = Folder::with_case("1 2 3 0\n", "6\n");
    folder.write("soma.c", sum_from(1));
    let options = "--compare ending --time-limit 2 -- soma.c";

    let run = report(&mut folder.judge(&format!("run cases {options}")));

    assert!(run.contains("\nWA ") && run.contains("found 7") && !run.contains("keyboard"), "{run}");
    let line = format!("stress --generator GENERATOR --reference REFERENCE --rounds 1 {options}");
    let mut stress = folder.judge(&line);
    stress.env("GENERATOR", "say 1 2 3 0").env("REFERENCE", "say 6");
    assert_eq!(verdicts(&mut stress), "WA");
}

#[test]
#[ignore = "needs cc"]
fn a_program_that_measures_its_input_is_read_as_usual() {
    let folder = Folder::with(&[("size/1.in", "abc\n")]);
    folder.write(
        "size.c",
        r#"#include <stdio.h>
        int main() { fseek(stdin, 0, SEEK_END); printf("%ld", ftell(stdin)); return 0; }"#,
    );
    folder.judge("answer size --compare ending -- size.c").assert().success();
    assert_eq!(folder.read("size/1.out"), "4");
    folder.judge("run size --compare ending -- size.c").assert().success();
}

#[test]
#[ignore = "needs cc"]
fn a_failure_at_the_keyboard_says_so() {
    let folder = exercise();
    folder.write("turma/ana.c", in_c("fflush(stdin)").replace("age, name", "age + 1, name"));
    let line =
        "\n    it was run as at a keyboard, where clearing stdin drops the rest of the line\n";

    let run = folder.judge("run nome --compare ending -- turma/ana.c").assert().code(1);
    folder.judge("gradebook nome turma --compare ending --feedback retorno").assert().code(1);

    run.stdout(contains(line)).stdout(contains("hint:").not());
    assert!(folder.read("retorno/ana.txt").contains(line));
}

#[test]
#[ignore = "needs cc"]
fn if_the_second_build_fails_the_hint_names_the_call() {
    let folder = exercise();
    let only_usual = "#ifdef sync_with_stdio\n#error\n#endif\n";
    folder.write("ana.c", only_usual.to_string() + &in_c("fflush(stdin)"));
    let run = folder.judge("run nome --compare ending -- ana.c").assert().code(1);
    run.stdout(contains("hint: the call of fflush on stdin"));
}

#[test]
#[ignore = "needs cc"]
fn an_answer_must_not_depend_on_the_reading() {
    let folder = Folder::with(&[("nome/1.in", "20\nAna\n")]);
    folder.write("differs.c", in_c("fflush(stdin)").replace("Idade: ", ""));
    folder.write("same.c", in_c("fflush(stdin)").replace("Idade: ", "").replace("%d\"", "%d \""));

    let refusal = folder.judge("answer nome --compare ending -- differs.c").assert().code(2);

    refusal.stderr(contains("it calls fflush on stdin"));
    assert!(!folder.path("nome/1.out").exists());
    folder.judge("answer nome --compare ending -- same.c").assert().success();
    assert_eq!(folder.read("nome/1.out"), "20 Ana\n");
}

#[test]
#[ignore = "needs cc"]
fn stress_takes_the_better_reading_too() {
    let folder = Folder::with(&[("input", "20\nAna\n")]);
    folder.write("ana.c", in_c("fflush(stdin)"));
    for (answer, found) in [("say 20 Ana", "No difference found"), ("say 20 Bia", "at a keyboard")]
    {
        let line = "stress --generator GENERATOR --reference REFERENCE --rounds 2 --compare ending";
        let mut judge = folder.judge(&format!("{line} -- ana.c"));
        judge.env("GENERATOR", "show input").env("REFERENCE", answer);
        assert!(report(&mut judge).contains(found));
    }
}
