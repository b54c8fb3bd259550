//! Programs of several files in `judge gradebook`, and what a source gets from its surroundings.

use crate::support::folder::{Folder, marks, verdicts};
use predicates::str::contains;

const C_MAIN: &str = "#include <stdio.h>\nint add(int, int);
    int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", add(a, b)); }";
const C_ADD: &str = "int add(int a, int b) { return a + b; }";
const C_WRONG_ADD: &str = "int add(int a, int b) { return 0; }";

/// Grades one student for each list of files, on `soma`, and requires a full mark of each.
fn assert_all_pass(students: &[&[(&str, &str)]]) {
    let folder = Folder::with(&[("soma/1.in", "2 3"), ("soma/1.out", "5")]);
    for (number, files) in students.iter().enumerate() {
        for (name, text) in *files {
            folder.write(format!("turma/{number}/{name}"), text);
        }
    }
    let summary = format!(" {} passed, 0 failed, 0 with no mark", students.len());
    let mut judge = folder.judge("gradebook soma turma --time-limit 50");
    judge.timeout(std::time::Duration::from_secs(600)).assert().success().stdout(contains(summary));
}

#[test]
#[ignore = "needs cc and c++"]
fn the_linker_takes_only_what_helps() {
    let with_header = format!("#include \"add.h\"\n{C_MAIN}");
    let own_read =
        "#include <stdio.h>\nint read();\nint main() { printf(\"%d\", read() + read()); }";
    let with_pow = "#include <stdio.h>\n#include <math.h>
        int main() { double a, b; scanf(\"%lf %lf\", &a, &b); printf(\"%.0f\", pow(a, b) - b); }";
    let registered = "#include <cstdio>\nint total;\nint main() { printf(\"%d\", total); }";
    assert_all_pass(&[
        &[
            ("src/soma.c", &with_header),
            ("include/add.h", ""),
            ("lib/add.c", C_ADD),
            ("src/old.c", C_WRONG_ADD),
        ],
        &[("a/soma.c", C_MAIN), ("a/contas.c", C_ADD), ("b/add.c", C_WRONG_ADD)],
        &[("soma.cpp", C_MAIN), ("add.c", C_ADD)],
        &[("soma.cpp", &C_MAIN.replace("int add", "extern \"C\" int add")), ("add.c", C_ADD)],
        &[("soma-1.c", &with_header), ("add-2.h", ""), ("add-1.c", C_ADD)],
        &[
            ("soma.c", own_read),
            ("io.c", "#include <stdio.h>\nint read() { int n; scanf(\"%d\", &n); return n; }"),
        ],
        &[("soma.c", with_pow), ("pow.c", "double pow(double a, double b) { return 0; }")],
        &[("soma.cpp", registered), ("start.cpp", "extern int total; int unused = total = 5;")],
        &[("soma.c", C_MAIN), ("add.c", "add(a, b) { int restrict = a; return restrict + b; }")],
    ]);
}

#[test]
#[ignore = "needs cc"]
fn a_program_borrows_no_main_and_no_file_of_another_student() {
    let folder = Folder::passing(&["media/1"]);
    let hidden_main = format!("#ifndef LIBRARY\n{C_MAIN}\n#endif\n{C_ADD}");
    for (name, text) in [
        ("soma/1.in", "2 3"),
        ("soma/1.out", "5"),
        ("turma/ana/media.c", "int half(int n) { return n / 2; }"),
        ("turma/ana/soma.c", &hidden_main),
        ("turma/bia/soma.c", C_MAIN),
        ("turma/caio/media.c", C_ADD),
        ("turma/caio/soma.c", C_MAIN),
    ] {
        folder.write(name, text);
    }

    let judged = folder.judge("gradebook soma media turma --csv notas.csv").assert();

    judged.stdout(contains("not used: media.c"));
    assert_eq!(
        marks(&folder.read("notas.csv")),
        "student,soma,media\nana,100,0\nbia,0,\ncaio,100,\n"
    );
}

#[test]
#[ignore = "needs javac"]
fn java_looks_further_only_for_what_is_missing() {
    let main = |start: &str, result: &str| {
        format!(
            "{start} import java.util.*; public class Soma {{ public static void main(String[] x) {{
                 Stack<Integer> stack = new Stack<>(); System.out.println({result}); }} }}"
        )
    };
    let conta = "public class Conta { public static int five() { return Outra.FIVE; } }";
    let outra = "class Outra { static int FIVE = 5; }";
    let own_stack = "class Stack<T> { int five() { return 5; } }";
    assert_all_pass(&[
        &[
            ("a/Soma.java", &main("", "Conta.five() + stack.size()")),
            ("lib/minha conta.java", conta),
            ("lib/Outra.java", outra),
            ("b/Stack.java", own_stack),
        ],
        &[
            ("src/app/Soma.java", &main("package app;", "5")),
            ("src/module-info.java", "module m {}"),
        ],
        &[("a/Soma.java", &main("", "stack.five()")), ("b/Stack.java", own_stack)],
        &[
            ("src/app/Soma.java", &main("package app; import lib.Conta;", "Conta.five()")),
            ("src/lib/Conta.java", &format!("\u{feff}package lib; {conta} {outra}")),
        ],
    ]);
}

#[test]
#[ignore = "needs node and python3"]
fn scripts_find_their_own_imports_and_the_standard_ones() {
    assert_all_pass(&[
        &[("fractions.py", "import fractions\nprint(fractions.Fraction(10, 2))")],
        &[
            ("soma.py", "import statistics\nprint(statistics.mean([5]))"),
            ("random.py", "input()()"),
        ],
        &[("soma.py", "import queue\nprint(queue.FIVE)"), ("queue.py", "FIVE = 5")],
        &[("soma.py", "print(__import__('uti' + 'l').FIVE)"), ("util.py", "FIVE = 5")],
        &[
            ("p/a/soma.py", "import util, queue\nprint(util.FIVE)"),
            ("p/util.py", "FIVE = 5"),
            ("p/queue.py", "input()()"),
        ],
        &[
            ("soma.py", "import util\nprint(util.N)"),
            ("util-2.py", "N = 4"),
            ("util-10.py", "N = 5"),
        ],
        &[("soma.py", "import util\nprint(util.N)"), ("util.py", "N = 5"), ("util-1.py", "N = 4")],
        &[("fractions-1.py", "import fractions\nprint(fractions.Fraction(10, 2))")],
        &[("soma.py", "import random\nprint(random.choice([5]))"), ("random-1.py", "input()()")],
        &[("soma.mjs", "console.log(5)")],
        &[
            ("soma.cjs", "import { N } from './util.mjs'; console.log(N)"),
            ("util-1.mjs", "export const N = 5"),
        ],
        &[
            ("soma.js", "console.log(require('five') + require('./zero.json'))"),
            ("zero.json", "0"),
            ("package.json", "{ broken"),
            ("node_modules/five/index.js", "module.exports = 5"),
        ],
    ]);
}

#[test]
fn a_source_may_be_saved_as_utf16() {
    let folder = Folder::with_case("", "ação\n");
    let text = "\u{feff}fn main() { println!(\"ação\") }";
    folder.write("mine.rs", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());

    assert_eq!(verdicts(&mut folder.judge("run -- mine.rs")), "AC");
}

#[cfg(unix)]
#[test]
fn only_a_source_gets_a_fixed_locale_and_no_terminal() {
    let folder = Folder::with_case("", "false true\n");
    let source = "fn main() {
        let locale = std::env::var(\"LC_ALL\").unwrap();
        println!(\"{} {}\", std::env::var(\"TERM\").is_ok(), locale.ends_with(\".UTF-8\"));
    }";
    folder.write("mine.rs", source);
    let personal = [("TERM", "xterm"), ("LC_ALL", "pt_BR")];
    assert_eq!(verdicts(folder.judge("run -- mine.rs").envs(personal)), "AC");

    folder.write("cases/1.out", "xterm\npt_BR\n");
    assert_eq!(verdicts(folder.judge("run -- printenv TERM LC_ALL").envs(personal)), "AC");
}

/// A limit on the size of files stands in for a full disk, which only root could make.
#[cfg(unix)]
#[test]
fn a_build_with_no_disk_space_is_a_set_up_fault() {
    let folder = Folder::with_case("", "");
    folder.write("mine.rs", "fn main() {}");
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" run -- mine.rs"]);
    shell.arg(crate::support::binary("judge")).current_dir(folder.path(""));

    shell.assert().code(2).stdout("").stderr(contains("the temporary folder has no free space"));
}

#[test]
fn files_that_differ_in_an_upload_number_are_two_programs_and_settings_are_none() {
    let folder = Folder::with(&[("ex1/1.in", ""), ("ex1/1.out", "1"), ("ex2/1.in", "")]);
    folder.write("ex2/1.out", "2");
    folder.write("turma/ana/ex-1.py", "say 1");
    folder.write("turma/ana/ex-2.py", "say wrong");
    folder.write("turma/ana/src/module-info.java", "module m {}");

    let judged = folder.judge_actors("gradebook ex1 ex2 turma").assert().code(1);

    judged.stdout(contains(" 100    0    100  ex2: WA\n"));
}

#[test]
#[ignore = "needs python3"]
fn a_traceback_shows_only_the_students_own_files() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/ana/lista/soma.py", "print(1 / 0)");

    folder.judge("gradebook soma turma --feedback retorno").assert().code(1);

    let text = folder.read("retorno/ana.txt");
    assert!(text.contains("soma.py\", line 1") && !text.contains("runner"), "{text}");
}
