//! JavaScript for OBI, for beecrowd and for Node.js, in `run` and in `class`.

use crate::support::folder::Folder;

const INPUT: &str = "3\n10 -2 7\nAna 2.5\n";
const ANSWER: &str = "15 Ana 5.00\n";
const READ: &str = "readFileSync('/dev/stdin', 'utf8').split(/\\s+/)";
const WRITE: &str = "console.log(+w[1] + +w[2] + +w[3], w[4], (2 * w[5]).toFixed(2))";

fn programs() -> Vec<(&'static str, String)> {
    let obi = r#"KIND n, name, x, v = [], sum = 0;
        scanf("%d", "n"); // scanf("%d", "n")
        for (KIND i = 0; i < n; i++) { scanf("%d", "v[i]"); sum += v[i]; }
        if (scanf("%s %lf", "name", "x") != 2 || scanf("%d", "n") != -1) throw 'scanf(';
        printf("%d %s", sum, name); printf(" %.2f", 2 * x); console.log();"#;
    vec![
        ("var", obi.replace("KIND", "var")),
        ("let", format!("'use strict';\n{}", obi.replace("KIND", "let"))),
        ("beecrowd", format!("const w = require('fs').{READ}; {WRITE}")),
        ("main", format!("const w = require('fs').{READ}; if (require.main === module) {WRITE}")),
        ("module", format!("import {{ readFileSync }} from 'fs'; const w = await {READ}; {WRITE}")),
        (
            "own",
            format!(
                "const all = require('fs').{READ}; const printf = (w) => {WRITE};
                 function scanf() {{ return all }} printf(scanf('%d', 'n'))"
            ),
        ),
        (
            "method",
            format!(
                "const io = {{ scanf() {{ return require('fs').{READ} }} }}; const w = io.scanf(); {WRITE}"
            ),
        ),
        (
            "readline",
            format!(
                "const w = []; require('readline').createInterface({{ input: process.stdin }})
                 .on('line', (line) => w.push(...line.split(' '))).on('close', () => {WRITE})"
            ),
        ),
    ]
}

#[test]
#[ignore = "needs node"]
fn node_runs_each_kind_of_program_below_any_package() {
    let folder = Folder::with_case(INPUT, ANSWER);
    for (name, text) in programs() {
        folder.write(format!("turma/{name}.js"), text);
    }
    folder.judge("class cases turma --time-limit 50").assert().success();
    for kind in ["module", "commonjs"] {
        folder.write("package.json", format!("{{\"type\": \"{kind}\"}}"));
        for (name, _) in programs() {
            folder.judge(&format!("run --time-limit 50 -- turma/{name}.js")).assert().success();
        }
    }
}

#[test]
#[ignore = "needs node"]
fn node_has_the_printf_of_c() {
    let folder = Folder::with_case("", "[   7|7   |-007|+7|ff|3|0.333333|0.3|  ab|x|100%]\n");
    let call = r#"printf("[%4d|%-4d|%04d|%+d|%x|%lld|%f|%.1lf|%4.2s|%c|100%%]\n",
        7, 7, -7, 7, 255, 3.9, 1 / 3, 1 / 3, "abc", "x"); process.exit()"#;
    folder.write("mine.js", call);
    folder.judge("run --time-limit 50 -- mine.js").assert().success();
}

#[test]
#[ignore = "needs node"]
fn node_loses_no_output_at_exit() {
    let lines: String = (0..200_000).map(|number| format!("{number}\n")).collect();
    let folder = Folder::with_case("", lines);
    let all = "Array.from({ length: 200000 }, (_, i) => i + '\\n').join('')";
    let mut programs = vec![
        format!("process.stdout.write({all})"),
        format!("import 'fs'; console.log({all})"),
        format!("process.stdout; require('fs').writeSync(1, {all})"),
        "for (let i = 0; i < 200000; i++) console.log(i)".to_string(),
    ];
    if cfg!(unix) {
        let write = "(part) => require('fs').writeFileSync('/dev/stdout', part)";
        programs.push(format!("[{all}.slice(0, 9), {all}.slice(9)].forEach({write})"));
    }
    for program in programs {
        folder.write("mine.js", format!("{program}; process.exit(0)"));
        folder.judge("run --time-limit 50 -- mine.js").assert().success();
    }
}

#[test]
#[ignore = "needs node"]
fn node_has_the_lines_and_widths_of_obi_with_or_without_its_package() {
    let folder = Folder::with_case("207\nAna 'Sá' \\\n\nfim", "2 0 7 [Ana 'Sá' \\][][fim]\n");
    let body = r#"var a, b, c, s, t, u;
        scanf("%1d%1d%d", "a", "b", "c"); fgets("s"); fgets("t"); fgets("u");
        printf("%d %d %d [%s][%s][%s]\n", a, b, c, s, t, u);"#;
    let header = "const obi = require('scanf-printf-obi');
        function scanf(...all) { eval(obi.scanf(...all)); }
        function fgets(name) { eval(obi.fgets(name)); }
        function printf(...all) { process.stdout.write(obi.sprintf(...all)); }";
    folder.write("turma/plain.js", body);
    folder.write("turma/pasted.js", format!("{header}\n{body}"));
    folder.judge("class cases turma --time-limit 50").assert().success();
}
