//! `judge gradebook`. `messy_class.rs` has a whole class, and the choice of programs is tested
//! beside the code.

use crate::support::folder::{Folder, report};
use crate::support::zip::{System, zip};
use predicates::str::contains;

const RIGHT: &str = "fn main() { println!(\"x\") }";
const WRONG: &str = "fn main() { println!(\"z\") }";

/// The answer of `soma` is `x`, and that of `media` is `y`.
fn with_exercises() -> Folder {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("media/1.in", "7\n");
    folder.write("media/1.out", "y\n");
    folder
}

#[test]
fn each_student_gets_a_row_and_a_text() {
    let folder = with_exercises();
    for (name, text) in [
        ("ana/soma.rs", RIGHT),
        ("ana/media.rs", WRONG),
        ("ana/notes.txt", ""),
        ("Bia 10.rs", RIGHT),
        ("bia 9/.keep", ""),
        ("caio/media.c", ""),
    ] {
        folder.write(format!("turma/{name}"), text);
    }
    folder.write("media/2.in", "");
    let line = "gradebook soma media turma --csv turma/notas.csv --feedback turma/retorno";
    folder.judge(line).env("CC", "no-such-cc").assert().code(2);
    // The reports of the first run are no students in the second.
    let table = report(folder.judge(line).env("CC", "no-such-cc"));
    let feedback = folder.read("turma/retorno/ana.txt").replace('\\', "/");
    let steady = |line: &str| if line.starts_with("WA ") { "WA".into() } else { line.to_string() };
    let feedback: Vec<_> = feedback.lines().map(steady).collect();
    insta::assert_snapshot!(format!("{table}\n{}", feedback.join("\n")));
    assert!(
        folder.read("turma/notas.csv").starts_with("\u{feff}student,id,soma,media,total,notes\r\n")
    );
}

#[test]
fn the_exit_code_is_that_of_a_run() {
    let folder = with_exercises();
    folder.write("turma/ana.rs", RIGHT);
    folder.judge("gradebook soma turma").assert().success();
    folder.judge("gradebook media turma").assert().code(1).stdout(contains(" 0  media: WA"));
    for (line, says) in [
        ("soma", "gradebook needs"),
        ("soma ./soma turma", "two exercises are named soma"),
        ("soma/1.in turma", "must be a folder"),
        ("turma soma", "no cases"),
        ("soma turma/ana.rs", "a folder or a zip"),
        ("soma gone.zip", "gone.zip: "),
    ] {
        folder
            .judge(&format!("gradebook {line}"))
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(says));
    }
}

#[test]
fn it_replaces_only_its_own_table_and_feedback() {
    let folder = with_exercises();
    folder.write("turma/ana.rs", RIGHT);
    for (file, option, content) in [
        ("retorno/ana.txt", "--feedback retorno", "Muito bem, Ana!"),
        ("notas.csv", "--csv notas.csv", "student,id,soma,prova,total,notes\r\n"),
    ] {
        folder.write(file, content);
        let refusal = folder.judge(&format!("gradebook soma turma {option}")).assert().code(2);
        refusal.stdout("").stderr(contains("it exists"));
        assert_eq!(folder.read(file), content);
    }
}

#[test]
fn a_zip_with_no_tool_to_open_it_is_a_set_up_fault() {
    let folder = with_exercises();
    folder.write("turma.zip", zip(System::Unix, &[("ana.rs", RIGHT)]));
    let mut judge = folder.judge("gradebook soma turma.zip");
    judge
        .env("PATH", "")
        .env_remove("SystemRoot")
        .assert()
        .code(2)
        .stderr(contains("install unzip"));
}

/// Runs with each tool, by putting only that one in `PATH`. The programs are in Python.
#[cfg(target_os = "linux")]
fn with_each_tool(folder: &Folder, line: &str, check: impl Fn(&str)) {
    for tool in ["unzip", "bsdtar"] {
        let commands = Folder::with(&[("tmp/.keep", "")]);
        let link = format!(
            "ln -s $(command -v {tool}) .; ln -s $(python3 -c 'import sys; print(sys.executable)') python3"
        );
        assert_cmd::Command::new("sh")
            .args(["-ec", &link])
            .current_dir(commands.path(""))
            .assert()
            .success();
        let mut judge = folder.judge(line);
        check(&report(judge.env("PATH", commands.path("")).env("TMPDIR", commands.path("tmp"))));
        assert_eq!(commands.path("tmp").read_dir().unwrap().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn names_in_a_zip_survive_and_nothing_leaves_its_folder() {
    use crate::support::zip::LINK;
    let folder = with_exercises();
    let right = "print('x')";
    folder.write("outside/soma.py", right);
    let outside = folder.path("outside").display().to_string();
    let old_names = [(&b"Jo\xc6o/m\x82dia/soma.py"[..], right)];
    let links =
        [("soma.py", format!("{LINK}{outside}/soma.py")), ("in", format!("{LINK}{outside}"))];
    let escapes =
        [("up", format!("{LINK}{outside}")), ("up/new", "".into()), ("../../../../new", "".into())];
    let students = [
        ("turma/Conceição 李.zip".as_bytes(), zip(System::Dos, &[("Soma ótima\\a.py", right)])),
        (b"turma/Jo\xe3o.zip", zip(System::Unix, &old_names)),
        (b"turma/link[s].zip", zip(System::Unix, &links)),
        (b"turma/escape.zip", zip(System::Unix, &escapes)),
    ];
    folder.write("turma.zip", zip(System::Unix, &students));
    let before = folder.list();
    with_each_tool(&folder, "gradebook soma turma.zip", |report| {
        let row = |name| report.lines().find(|line| line.starts_with(name)).expect(report);
        assert!(
            row("Conceição 李 ").ends_with(" 100") && row("Jo\u{fffd}o ").ends_with(" 100"),
            "{report}"
        );
        assert!(row("link[s] ").ends_with(" 0  not used: in, soma.py"), "{report}");
        assert_eq!(folder.list(), before);
    });
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn a_zip_past_a_limit_is_refused_and_the_others_are_graded() {
    let folder = with_exercises();
    let mut nested = zip(System::Unix, &[("soma.py", "print('x')")]);
    for depth in 2..=5 {
        nested = zip(System::Unix, &[("inner.zip", nested)]);
        folder.write(format!("turma/depth {depth}.zip"), &nested);
    }
    let many: Vec<_> = (0..=50_000).map(|number| (number.to_string(), "")).collect();
    folder.write("turma/many.zip", zip(System::Unix, &many));
    let write_large = "import zipfile\nwith zipfile.ZipFile('turma/large.zip', 'w', 8, compresslevel=1) as z:\n \
                       for n in range(51): z.writestr(str(n), bytes(10 << 20))";
    let mut python = assert_cmd::Command::new("python3");
    python.args(["-c", write_large]).current_dir(folder.path("")).assert().success();
    with_each_tool(&folder, "gradebook soma turma", |report| {
        for expected in [
            "large.zip: not opened: over the limit of 500 MB",
            "many.zip: not opened: over the limit of 50000 files",
            "inner.zip: not opened: over the limit of 4 zips",
        ] {
            assert_eq!(report.matches(expected).count(), 2, "in a note and a warning: {report}");
        }
        assert!(
            report.contains(" 3 passed, 0 failed") && report.ends_with("[exit 0]\n"),
            "{report}"
        );
    });
}
