//! C and C++ as students write them. `.ci/toolchains` runs these tests with each compiler.

use crate::support::folder::Folder;

/// The name of a file, its verdict and its text. A right one reads 21 and prints 42.
const PROGRAMS: &[(&str, &str, &str)] = &[
    ("no include.c", "AC", r#"int main() { int n; scanf("%d", &n); printf("%d", 2 * abs(n)); }"#),
    (
        "no type.c",
        "AC",
        "#include <stdio.h>\ntwice(n) { return 2 * n; }\nmain() { printf(\"%d\", twice(21)); return 0; }",
    ),
    (
        "own bool.c",
        "AC",
        "#include <stdio.h>\ntypedef int bool;\nint main() { bool true = 42; printf(\"%d\", true); }",
    ),
    (
        "stdbool.c",
        "AC",
        "#include <stdbool.h>\n#include <stdio.h>\nint main() { bool b = true; printf(\"%d\", 41 + b); }",
    ),
    (
        "qsort.c",
        "AC",
        "#include <stdio.h>\n#include <stdlib.h>\nint order(int *a, int *b) { return *a - *b; }
         int main() { int v[] = {50, 42}; qsort(v, 2, sizeof(int), order); printf(\"%d\", v[0]); }",
    ),
    (
        "bare return.c",
        "AC",
        "#include <stdio.h>\nint f() { puts(\"42\"); return; }\nint main() { f(); }",
    ),
    (
        "empty parentheses.c",
        "AC",
        "#include <stdio.h>\nint f();\nint main() { printf(\"%d\", f(21)); }\nint f(int n) { return 2 * n; }",
    ),
    (
        "gets.c",
        "AC",
        "#include <stdio.h>\nint main() { char s[9]; gets(s); printf(\"%d\", 2 * atoi(s)); }",
    ),
    (
        "freopen.c",
        "AC",
        "#include <stdio.h>\nint main() {\n#if !defined(ONLINE_JUDGE) || defined(EVAL)
         freopen(\"out.txt\", \"w\", stdout);\n#endif\nputs(\"42\"); }",
    ),
    (
        "tmpfile.c",
        "AC",
        "#include <stdio.h>\nint main() { FILE *f = tmpfile(); fputc(42, f); rewind(f); printf(\"%d\", fgetc(f)); }",
    ),
    (
        "tmpfile.cpp",
        "AC",
        "BITS int main() { FILE *f = std::tmpfile(); fputc(42, f); rewind(f); cout << fgetc(f); }",
    ),
    ("void main.c", "AC", "#include <stdio.h>\nvoid main() { printf(\"42\\n\"); }"),
    ("broken.c", "CE", "int main() { return 0 }"),
    ("undefined.c", "CE", "int soma(int);\nint main() { return soma(1); }"),
    (
        "into array.cpp",
        "AC",
        "BITS int main() { char s[9]; cin >> s + 1; cout << 2 * atoi(s + 1); }",
    ),
    ("gets.cpp", "AC", "BITS int main() { char s[9]; gets(s); cout << 2 * atoi(s); }"),
    ("contains.cpp", "AC", "BITS int main() { set<int> s{1}; cout << 41 + s.contains(1); }"),
    (
        "shuffle.cpp",
        "AC",
        "BITS int main() { auto f = [](auto n) { return 2 * n; }; vector<int> v{21}; random_shuffle(v.begin(), v.end()); cout << f(v[0]); }",
    ),
    (
        "narrowing.cpp",
        "AC",
        "BITS int main() { long long n; cin >> n; int v[] = {2 * n}; cout << v[0]; }",
    ),
    ("gcd.cpp", "AC", "BITS int main() { int n; cin >> n; cout << __gcd(4 * n, 42) * __lg(2); }"),
    ("online.cpp", "AC", "BITS int main() {\n#ifdef ONLINE_JUDGE\ncout << 42;\n#endif\n}"),
    ("c++23.cpp", "AC", "BITS int main() { cout << 41 + string(\"ab\").contains('a'); }"),
    ("broken.cpp", "CE", "BITS int main() { int n = \"text\"; }"),
];

fn class_of(programs: &[(&str, &str, &str)]) -> Folder {
    let folder = Folder::with_case("21\n", "42\n");
    for (name, _, text) in programs {
        let text = text.replace("BITS", "#include <bits/stdc++.h>\nusing namespace std;\n");
        folder.write(format!("turma/{name}"), text);
    }
    folder
}

#[test]
#[ignore = "needs cc and c++"]
fn every_toolchain_gives_the_same_table() {
    let folder = class_of(PROGRAMS);
    let mut judge = folder.judge("class cases turma --ignore-exit-code --csv notas.csv");
    judge.timeout(std::time::Duration::from_secs(600)).assert().code(1);
    let csv = folder.read("notas.csv");
    for (name, verdict, _) in PROGRAMS {
        assert!(csv.contains(&format!("\n{name},{verdict},")), "{name} in {csv}");
    }
    let note = |name: &str| csv.lines().find_map(|row| row.strip_prefix(name)).unwrap();
    assert!(note("broken.c,").contains("broken.c:1:"), "{csv}");
    assert!(note("undefined.c").contains("undefined.c: undefined reference to `soma'"), "{csv}");
    assert!(!csv.contains("judge-") && !csv.contains("main.c:"), "{csv}");
}

#[test]
#[ignore = "needs cc"]
fn the_bool_of_c23_builds_where_the_compiler_has_it() {
    let text = "#include <stdio.h>\nint main() { bool b = true; printf(\"%d\", 41 + b); }";
    let folder = class_of(&[("new.c", "", text)]);
    let compiler = std::env::var("CC").unwrap_or("cc".into());
    let mut by_hand = std::process::Command::new(compiler);
    by_hand.args(["-std=gnu2x", "-fsyntax-only"]).arg(folder.path("turma/new.c"));
    let has_it = by_hand.output().unwrap().status.success();
    folder.judge("run -- turma/new.c").assert().code(if has_it { 0 } else { 1 });
}

/// The compiler is wrapped, to note its calls or to make the precompilation fail.
#[cfg(unix)]
#[test]
#[ignore = "needs c++"]
fn a_precompiled_header_is_made_once_and_changes_no_verdict() {
    let plain = "BITS int main() { cout << 42; }";
    let programs = [
        ("1.cpp", "AC", plain),
        ("2.cpp", "AC", plain),
        ("3.cpp", "AC", "BITS int main() { char s[9]; cin >> s + 1; cout << 2 * atoi(s + 1); }"),
        ("4.cpp", "CE", "BITS int main() { cout << x; }"),
        (
            "5.cpp",
            "AC",
            "#define main start\nBITS int start() { cout << 42; return 0; }\n#undef main\nint main() { start(); }",
        ),
        ("6.cpp", "CE", "int main() { std::cout << 42; }"),
        ("7.cpp", "AC", plain),
    ];
    let folder = class_of(&programs);
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    let table_with = |precompilation: &str, option: &str| {
        let wrapper = format!(
            "case \"$*\" in *c++-header*) {precompilation};; esac\necho \"$*\" >> calls; {compiler} \"$@\""
        );
        folder.write("wrapper", wrapper);
        folder.write("calls", "");
        let mut judge = folder.judge(&format!("class cases turma -j 1 --csv notas.csv {option}"));
        judge
            .env("CXX", "sh wrapper")
            .timeout(std::time::Duration::from_secs(600))
            .assert()
            .code(1);
        folder.read("notas.csv")
    };
    // Only outside the sandbox can the wrapper keep its notes.
    let table = table_with(":", "--no-sandbox");
    let calls = folder.read("calls");
    assert_eq!((calls.matches("c++-header").count(), calls.matches("-include ").count()), (1, 5));
    for (name, verdict, _) in programs {
        assert!(table.contains(&format!("\n{name},{verdict},")), "{table}");
    }
    assert_eq!(table_with(":", ""), table);
    assert_eq!(table_with("exit 1", ""), table);
}
