//! Source files in the languages that need a compiler of their own. `.ci/run` installs them.

use crate::support::folder::{Folder, verdicts};
use predicates::str::contains;

/// For each language: a program that reads `n`, with `BODY` in it, and the bodies that are right
/// (print twice `n`), wrong (print 2), slow and crashing.
const PROGRAMS: [(&str, &str, [&str; 4]); 6] = [
    (
        "c",
        "#include <stdio.h>\n#include <math.h>\nint main(void) { int n; scanf(\"%d\", &n); BODY; }",
        [
            "printf(\"%.0f\", sqrt(4.0 * n * n))",
            "puts(\"2\")",
            "for (;;)",
            "*(volatile int *)0 = 1",
        ],
    ),
    (
        "cpp",
        "#include <iostream>\nint main() { volatile int n; int m; std::cin >> m; n = m; BODY; }",
        ["std::cout << 2 * n", "std::cout << 2", "while (n)", "throw 1"],
    ),
    (
        "java",
        "public class Main { public static void main(String[] a) { \
         int n = new java.util.Scanner(System.in).nextInt(); BODY; } }",
        ["System.out.println(2 * n)", "System.out.println(2)", "while (n > 0)", "n /= 0"],
    ),
    (
        "js",
        "const n = +require('fs').readFileSync(0, 'utf8'); BODY;",
        ["console.log(2 * n)", "console.log(2)", "for (;;)", "null.x"],
    ),
    (
        "py",
        "import random\nn = random.choice([int(input())])\nBODY",
        ["print(2 * n)", "print(2)", "while n: pass", "n / 0"],
    ),
    (
        "rs",
        "fn main() { let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); BODY; }",
        ["print!(\"{}\", 2 * n)", "print!(\"2\")", "loop {}", "panic!()"],
    ),
];

#[test]
#[ignore = "needs cc, c++, javac, node and python3"]
fn a_class_in_six_languages_gets_the_table_that_was_worked_out() {
    let folder =
        Folder::with(&[("t/1.in", "1"), ("t/1.out", "2"), ("t/2.in", "4"), ("t/2.out", "8")]);
    let names = ["1 right", "2 wrong", "3 slow", "4 crash", "5 broken"];
    let marks = ["AC,2,2,100", "WA,1,2,50", "TLE,0,2,0", "RE,0,2,0", "CE,0,2,0"];
    let mut expected = Vec::new();
    for (extension, program, bodies) in PROGRAMS {
        for ((name, mark), body) in names.iter().zip(marks).zip(bodies.iter().chain(&[")("])) {
            folder.write(
                format!("turma/{extension}/{name}.{extension}"),
                program.replace("BODY", body),
            );
            expected.push(format!("{extension}/{name}.{extension},{mark},"));
        }
        if extension == "py" {
            folder.write("turma/py/random.py", program.replace("BODY", bodies[0]));
            expected.push("py/random.py,AC,2,2,100,".into());
        }
    }
    let mut judge = folder.judge("class t turma --cpu-limit 1 --csv notas.csv");
    judge.timeout(std::time::Duration::from_secs(600)).assert().code(1);
    let csv = folder.read("notas.csv").replace('\\', "/");
    assert_eq!(csv.lines().count(), 1 + expected.len());
    assert!(csv.lines().skip(1).zip(&expected).all(|(row, start)| row.starts_with(start)), "{csv}");
    assert!(csv.contains("ArithmeticException") && csv.contains("ZeroDivisionError"), "{csv}");
}

#[test]
#[ignore = "needs python3"]
fn python_prints_utf8_and_imports_its_neighbour_without_a_trace() {
    let folder = Folder::with_case("", "Peão\n");
    folder.write("src/helper.py", "TEXT = 'Peão'");
    folder.write("src/mine.py", "import helper\nprint(helper.TEXT)");
    let before = folder.list();
    let mut judge = folder.judge("run --cpu-limit 20 -- src/mine.py");
    judge.envs([("PYTHONIOENCODING", "latin-1"), ("LC_ALL", "C")]).assert().success();
    assert_eq!(folder.list(), before);
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn run_and_class_agree_on_python_as_windows_saves_it() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with_case("", "1\n");
    for (name, text, verdict) in [
        ("crlf.py", &b"#!/usr/bin/env python3\r\nprint(1)\r\n"[..], "AC"),
        ("random.py", b"import random\nprint(random.choice([1]))\n", "AC"),
        ("declared.py", b"# coding: cp1252\n# a\xe7\xe3o\nprint(1)\n", "AC"),
        ("ansi.py", b"print(1)\n# a\xe7\xe3o\n", "CE"),
    ] {
        folder.write(name, text);
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        assert_eq!(verdicts(&mut folder.judge(&format!("run -- {name}"))), verdict);
        let row = folder.judge(&format!("class cases {name}")).assert();
        row.stdout(contains(format!(" {verdict} ")));
    }
    let row = folder.judge("class cases ansi.py").assert();
    row.stdout(contains("SyntaxError: Non-UTF-8 code")).stdout(contains("file ansi.py on line 2"));
}

#[test]
#[ignore = "needs javac"]
fn java_fits_the_limits_whatever_the_locale() {
    let folder = Folder::with_case("2.5", "peça 2.5 1000000\n");
    let program = |body: &str| {
        format!(
            "public class Solução {{
                static byte[] kept;
                static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}
                public static void main(String[] a) {{
                    double x = new java.util.Scanner(System.in).nextDouble();
                    {body}
                    System.out.printf(\"peça %.1f %d%n\", x, depth(1000000));
                }}
            }}"
        )
    };
    for (body, verdict) in [
        ("for (int i = 0; i < 3000; i++) kept = new byte[1000000];", "AC"),
        ("kept = new byte[100 << 20];", "AC"),
        ("kept = new byte[300 << 20];", "MLE"),
    ] {
        folder.write("ações/a b.java", program(body));
        let mut judge = folder.judge("run --cpu-limit 20 --memory-limit 256 --");
        judge.arg("ações/a b.java").env("LC_ALL", "C");
        judge.env("JAVA_TOOL_OPTIONS", "-Duser.language=pt -Duser.country=BR");
        assert_eq!(verdicts(&mut judge), verdict, "{body}");
    }
}

#[test]
#[ignore = "needs c++ and node"]
fn deep_recursion_passes_and_a_checker_may_be_a_source() {
    let folder = Folder::with_case("", "1000000\n");
    folder.write("deep.js", "const f = n => n ? 1 + f(n - 1) : 0; console.log(f(1000000))");
    folder.write("deep.cc", "#include <cstdio>\nint f(int n) { volatile char a[64] = {}; return n ? 1 + f(n - 1) + a[0] : 0; }\nint main() { printf(\"%d\", f(1000000)); }");
    folder.write("lib/testlib.h", "#define REPLY 1");
    folder.write("lib/check.cpp", "#include \"testlib.h\"\nint main() { return REPLY; }");
    folder.judge("run --cpu-limit 20 -- deep.js").assert().success();
    folder.judge("run --cpu-limit 20 -- deep.cc").assert().success();
    folder.grade("--checker lib/check.cpp", "cat").assert().code(1).stdout(contains("WA"));
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_build_that_never_ends_is_a_compile_error() {
    let folder = Folder::with(&[
        ("cases/1.in", ""),
        ("cases/1.out", ""),
        ("mine.c", ""),
        ("hang", "sleep 1000"),
    ]);
    let mut judge = folder.judge("run -- mine.c");
    let judged = judge.env("CC", "sh hang").timeout(std::time::Duration::from_secs(200)).assert();
    judged.code(1).stdout(contains("CE  mine.c\n    compiler | the build took over 60 s"));
}

#[test]
#[ignore = "needs python3"]
fn python_orders_a_set_in_the_same_way_in_every_run() {
    let folder = Folder::with(&[("t/1.in", ""), ("mine.py", "print({str(n) for n in range(50)})")]);
    folder.judge("answer t -- mine.py").assert().success();
    folder.judge("run t -- mine.py").env("PYTHONHASHSEED", "7").assert().success();
    folder.judge("class t mine.py").assert().success();
}

#[test]
#[ignore = "needs cc, javac, node and python3"]
fn an_endless_file_is_over_the_output_limit_in_each_language() {
    let folder = Folder::with_case("", "");
    for (name, source) in [
        (
            "a.c",
            r#"#include <stdio.h>
            int main() { freopen("s", "w", stdout); for (;;) printf("%999d", 1); }"#,
        ),
        ("b.py", "file = open('s', 'w')\nwhile True: file.write('x' * 999)"),
        ("c.js", "for (;;) require('fs').appendFileSync('s', 'x'.repeat(99999))"),
        (
            // A `PrintWriter` hides every error, so this one would never end.
            "D.java",
            r#"class D { public static void main(String[] a) throws Exception {
                var file = new java.io.PrintWriter("s"); for (;;) file.print("x".repeat(999)); } }"#,
        ),
    ] {
        folder.write(name, source);
        let judged = folder.judge(&format!("run --time-limit 50 -- {name}")).assert().code(1);
        judged.stdout(contains("OLE")).stdout(contains("wrote a file of over 64 MB"));
    }
}
