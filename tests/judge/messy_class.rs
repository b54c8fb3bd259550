//! `judge gradebook` on twenty students in six languages, as a course site hands them over.
//!
//! Each exercise reads two numbers: `soma` adds them, `média` gives their mean, and `divisor` gives
//! the remainder of their division. The table was worked out from that, before any run.

use crate::support::folder::Folder;
use crate::support::zip::{System, zip};
use std::time::Duration;

type Files = Vec<(&'static str, Vec<u8>)>;

/// The marks of `soma`, `média` and `divisor`, then the total and the notes.
const TABLE: &str = "\
student;id;soma;média;divisor;total;notes
'=Zeca;20;100;;;100;
Álvaro Sá;1;100;100;30;230;
ana lima;2;100;100;30;230;
Ana Lima;3;;50;;50;média: WA
Bia;4;100;100;;200;
Caio;5;100;;30;130;
Davi;6;100;100;;200;
Eva;7;100;100;30;230;
Fábio;8;100;0;;100;média: CE
Gil;9;100;;;100;1 other program not used
Hugo;10;100;100;;200;\"soma: used q2.js, which passes every case; média: used q1.py, which passes every case\"
Iara;11;;;;0;not used: trabalho.docx
João;12;;;;0;\"lista.zip: not opened: it is broken, has a password or is no zip\"
Kai;13;100;;;100;
Lia;14;0;;;0;soma: RE (no module util)
Mel;15;;;0;0;divisor: TLE
Nina;16;100;100;;200;
Otto;17;;;;0;no exercise found for: ex10.py
Pia;18;100;;30;130;
Rui;19;;;;0;nothing was handed in
";

/// A program that prints `result`, an expression in `a` and `b`, after the `extra` code.
fn program(language: &str, extra: &str, result: &str) -> Vec<u8> {
    let text = match language {
        "c" => "#include <stdio.h>\nEXTRA\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", RESULT); }",
        "cpp" => "#include <iostream>\nEXTRA\nint main() { int a, b; std::cin >> a >> b; std::cout << RESULT; }",
        "java" => {
            "public class EXTRA { public static void main(String[] x) { var in = new java.util.Scanner(System.in);
             int a = in.nextInt(), b = in.nextInt(); System.out.println(RESULT); } }"
        }
        "js" => "EXTRA\nvar a, b; scanf('%d %d', 'a', 'b'); console.log(RESULT)",
        "py" => "EXTRA\na, b = map(int, input().split())\nprint(RESULT)",
        _ => {
            "EXTRA\nfn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
             let v: Vec<i32> = text.split_whitespace().flat_map(str::parse).collect();
             let (a, b) = (v[0], v[1]); print!(\"{}\", RESULT); }"
        }
    };
    text.replace("EXTRA", extra).replace("RESULT", result).into()
}

fn py(result: &str) -> Vec<u8> {
    program("py", "", result)
}

/// Each student has the id of their place in the list, from 1.
fn students() -> Vec<(&'static str, Files)> {
    let text = |text: &str| text.as_bytes().to_vec();
    let with_header = program("c", "#include \"add.h\"", "add(a, b)");
    let by_folder = [
        ("L1/soma/main.py", program("py", "import util", "util.f(a, b)")),
        ("L1/soma/util.py", text("def f(a, b): return a + b")),
        ("L1/média/main.py", program("py", "import util", "util.f(a, b)")),
        ("L1/média/util.py", text("def f(a, b): return (a + b) // 2")),
        ("L1/divisor/main.js", program("js", "const rest = require('./rest')", "rest(a, b)")),
        ("L1/divisor/rest.js", text("module.exports = (a, b) => a % b")),
        ("L1/divisor/node_modules/x/soma.js", text("")),
        ("__MACOSX/L1/._soma.py", text("")),
        ("L1/env/pyvenv.cfg", text("")),
        ("L1/env/lib/media.py", text("")),
    ];
    let nested = [("soma.zip", zip(System::Dos, &[("main.cpp", program("cpp", "", "a + b"))]))];
    vec![
        (
            "Álvaro Sá",
            vec![
                ("soma.py", py("a + b")),
                ("Media.py", py("(a + b) // 2")),
                ("DIVISOR (1).py", py("a % b")),
            ],
        ),
        (
            "ana lima",
            vec![
                ("soma.c", program("c", "", "a + b")),
                ("média.cpp", program("cpp", "", "(a + b) / 2")),
                ("divisor.rs", program("rs", "", "a % b")),
            ],
        ),
        ("Ana Lima", vec![("media.js", program("js", "", "6"))]),
        (
            "Bia",
            vec![
                ("soma.c", with_header),
                ("add.h", text("int add(int, int);")),
                ("add.c", text("int add(int a, int b) { return a + b; }")),
                ("media.c", program("c", "", "(a + b) / 2")),
            ],
        ),
        (
            "Caio",
            vec![
                ("Soma.java", program("java", "Soma", "Conta.add(a, b)")),
                (
                    "Conta.java",
                    text("class Conta { static int add(int a, int b) { return a + b; } }"),
                ),
                ("divisor.java", program("java", "Main", "a % b")),
            ],
        ),
        (
            "Davi",
            vec![
                ("soma.py", program("py", "from util import add", "add(a, b)")),
                ("media.py", program("py", "import util", "util.add(a, b) // 2")),
                ("util.py", text("def add(a, b): return a + b")),
            ],
        ),
        ("Eva", vec![("lista.zip", zip(System::Dos, &by_folder))]),
        (
            "Fábio",
            vec![("soma.cpp", program("cpp", "", "a + b")), ("media.cpp", text("int main( {"))],
        ),
        ("Gil", vec![("soma.py", py("a * b")), ("soma (1).py", py("a + b"))]),
        ("Hugo", vec![("q1.py", py("(a + b) // 2")), ("q2.js", program("js", "", "a + b"))]),
        ("Iara", vec![("trabalho.docx", text(""))]),
        ("João", vec![("lista.zip", text("PK and then nothing"))]),
        ("Kai", vec![("tudo.zip", zip(System::Unix, &nested))]),
        // Davi has a `util.py`, but she does not.
        ("Lia", vec![("soma.py", program("py", "from util import add", "add(a, b)"))]),
        ("Mel", vec![("divisor.c", text("int main() { for (;;); }"))]),
        (
            "Nina",
            vec![
                ("soma.rs", program("rs", "mod conta;", "conta::add(a, b)")),
                ("conta.rs", text("pub fn add(a: i32, b: i32) -> i32 { a + b }")),
                ("Ex 02 - MÉDIA.py", py("(a + b) // 2")),
            ],
        ),
        ("Otto", vec![("ex10.py", py("-1"))]),
        (
            "Pia",
            vec![("soma.py", program("py", "import random", "a + b")), ("divisor.py", py("a % b"))],
        ),
        ("Rui", vec![(".DS_Store", text(""))]),
        ("=Zeca", vec![("soma.js", program("js", "", "a + b"))]),
    ]
}

/// Lists the files of the class, with each name as `site` writes it from a student, an id, the
/// number of the file and its own name.
fn entries(site: impl Fn(&str, usize, usize, &str) -> String) -> Vec<(String, Vec<u8>)> {
    let mut entries = Vec::new();
    for (id, (student, files)) in (1..).zip(students()) {
        for (name, content) in files {
            entries.push((site(student, id, entries.len(), name), content));
        }
    }
    entries
}

fn from_moodle(folders: &str, after_prefix: &str) -> Vec<(String, Vec<u8>)> {
    entries(|student, id, _, name| {
        format!("{folders}{student}_{id}_assignsubmission_file{after_prefix}{name}")
    })
}

/// Writes the class in each form, and gives their names.
fn write_downloads(folder: &Folder) -> [&'static str; 6] {
    let drive = "Lista-20261226T090000Z-001.zip";
    let from_canvas = entries(|student, id, file, name| {
        let late = if id % 3 == 0 { "_LATE" } else { "" };
        format!("{student}{late}_{id}_{file}_{name}")
    });
    folder.write("flat.zip", zip(System::Os2, &from_moodle("", "_")));
    folder.write("deep.zip", zip(System::Unix, &from_moodle("2026/turma A/", "_/")));
    folder.write("holder/moodle.zip", zip(System::Os2, &from_moodle("", "/")));
    folder.write("canvas.zip", zip(System::Unix, &from_canvas));
    let from_drive = entries(|student, id, _, name| format!("Lista/{student} #{id}/{name}"));
    folder.write(drive, zip(System::Unix, &from_drive));
    for (name, content) in from_moodle("unpacked/entregas/", "/") {
        folder.write(name, content);
    }
    ["flat.zip", "deep.zip", "holder", "canvas.zip", drive, "unpacked"]
}

/// Google Drive gives no ids, so there each folder has the id in its name.
fn sorted_rows(table: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for row in table.trim_start_matches('\u{feff}').lines() {
        let mut row = row.to_string();
        if row.contains(" #") {
            row = row.replacen(';', "", 1).replace(" #", ";");
        }
        rows.push(row);
    }
    rows.sort();
    rows
}

#[test]
#[ignore = "needs unzip, cc, c++, javac, node and python3"]
fn each_form_of_the_download_gives_the_table_that_was_worked_out() {
    let folder = Folder::with(&[("lista/divisor/judge.options", "--points 30")]);
    for (exercise, answers) in
        [("soma", ["12", "14"]), ("média", ["6", "7"]), ("divisor", ["2", "4"])]
    {
        for (number, input) in ["7 5", "9 5"].iter().enumerate() {
            folder.write(format!("lista/{exercise}/{number}.in"), input);
            folder.write(format!("lista/{exercise}/{number}.out"), answers[number]);
        }
    }

    for download in write_downloads(&folder) {
        let exercises = "lista/soma lista/média lista/divisor";
        let reports = format!("--csv out/{download}.csv --separator ; --feedback out/{download}");
        let mut judge = folder.judge(&format!("gradebook {exercises} {download} {reports}"));
        judge.args(["--cpu-limit", "5,c=0.3", "--time-limit", "50"]);
        judge.env("LC_ALL", "C").timeout(Duration::from_secs(600));
        judge.assert().code(1);

        let table = folder.read(&format!("out/{download}.csv"));
        assert_eq!(sorted_rows(&table), sorted_rows(TABLE), "{download}");
        assert_eq!(folder.path("out").join(download).read_dir().unwrap().count(), 20);
    }
    let names = |table: &str| -> Vec<String> {
        table.lines().skip(1).map(|row| row.split(';').take(2).collect()).collect()
    };
    assert_eq!(names(&folder.read("out/flat.zip.csv")), names(TABLE));
}
