//! Odd zips, opened with each tool. The programs are in Python.

use crate::support::folder::{Folder, report};
use crate::support::zip::{LINK, System, as_zip64, zip};
use assert_cmd::Command;

const RIGHT: &str = "print('x')";

/// Runs `judge` once for each tool, with only that one in `PATH`, and gives both reports.
fn reports_with_each_tool(folder: &Folder, line: &str) -> Vec<String> {
    let mut reports = Vec::new();
    for tool in ["unzip", "bsdtar"] {
        let commands = Folder::with(&[]);
        let python = "$(python3 -c 'import sys; print(sys.executable)')";
        let link = format!("ln -s $(command -v {tool}) .; ln -s {python} python3");
        Command::new("sh").args(["-ec", &link]).current_dir(commands.path("")).assert().success();
        // It is so deep that a name with many `..` still lands inside the folder of the test.
        let temporary = folder.path("a/b/c/d/tmp");
        std::fs::create_dir_all(&temporary).unwrap();
        let before = folder.list();

        let mut judge = folder.judge(line);
        reports.push(report(judge.env("PATH", commands.path("")).env("TMPDIR", temporary)));

        assert_eq!(folder.list(), before, "{tool} left a file behind");
    }
    reports
}

fn row<'a>(report: &'a str, student: &str) -> &'a str {
    report.lines().find(|line| line.starts_with(student)).expect(report)
}

fn run_python(folder: &Folder, script: &str) {
    Command::new("python3").args(["-c", script]).current_dir(folder.path("")).assert().success();
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn names_in_a_zip_survive() {
    let folder = Folder::passing(&["soma/1"]);
    let from_windows = zip(System::Dos, &[("Soma ótima\\a.py", RIGHT)]);
    let old_names = zip(System::Unix, &[(&b"Jo\xc6o/m\x82dia/soma.py"[..], RIGHT)]);
    let students =
        [("turma/Conceição 李.zip".as_bytes(), from_windows), (b"turma/Jo\xe3o.zip", old_names)];
    folder.write("turma.zip", zip(System::Unix, &students));

    for report in reports_with_each_tool(&folder, "gradebook soma turma.zip") {
        assert!(row(&report, "Conceição 李 ").ends_with(" 100"), "{report}");
        assert!(row(&report, "Jo\u{fffd}o ").ends_with(" 100"), "{report}");
    }
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn names_in_a_zip64_survive() {
    let folder = Folder::passing(&["soma/1"]);
    let students = [("Conceição.py", RIGHT), ("João.py", RIGHT)];
    folder.write("turma.zip", as_zip64(zip(System::Os2, &students)));

    for report in reports_with_each_tool(&folder, "gradebook soma turma.zip") {
        assert!(row(&report, "Conceição ").ends_with(" 100"), "{report}");
    }
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn nothing_leads_out_of_a_zip() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("outside/soma.py", RIGHT);
    let outside = folder.path("outside").display().to_string();
    let links =
        [("soma.py", format!("{LINK}{outside}/soma.py")), ("in", format!("{LINK}{outside}"))];
    folder.write("turma/link[s].zip", zip(System::Unix, &links));
    let absolute = format!("{outside}/absolute");
    let link = format!("{LINK}{outside}");
    let escapes = [("up", &link[..]), ("up/new", ""), ("../../../../new", ""), (&absolute, "")];
    folder.write("turma/escape.zip", zip(System::Unix, &escapes));

    for report in reports_with_each_tool(&folder, "gradebook soma turma") {
        assert!(row(&report, "link[s] ").ends_with(" 0  not used: soma.py, in"), "{report}");
    }
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn a_name_that_cannot_be_made_costs_only_its_own_file() {
    let folder = Folder::passing(&["soma/1"]);
    let too_long = format!("bia/{}-longo.txt", "x".repeat(300));
    let inner = zip(System::Unix, &[(&too_long[..], ""), ("soma.py", RIGHT)]);
    let files: [(&str, &[u8]); 5] = [
        ("ana/soma.py", b"print('old')"),
        ("ana/soma.py", RIGHT.as_bytes()),
        (&too_long, b""),
        ("bia/soma.py", RIGHT.as_bytes()),
        ("caio.zip", &inner),
    ];
    folder.write("turma.zip", zip(System::Unix, &files));

    for report in reports_with_each_tool(&folder, "gradebook soma turma.zip") {
        assert!(report.contains(" 3 passed, 0 failed"), "{report}");
        assert!(report.contains("warning: turma.zip: ana/soma.py is in it twice"), "{report}");
        assert_eq!(report.matches("x-longo.txt could not be unpacked").count(), 3, "{report}");
        assert!(report.ends_with("[exit 0]\n"), "{report}");
    }
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn a_zip_with_a_password_is_refused_at_once() {
    let folder = Folder::passing(&["soma/1"]);
    let mut locked = zip(System::Unix, &[("soma.py", "twelve bytes of header, then the file")]);
    // The lowest bit of the flags says so, both before the file and in the list.
    let list = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[6] |= 1;
    locked[list + 8] |= 1;
    folder.write("turma/ana.zip", locked);
    folder.write("turma/bia.py", RIGHT);

    for report in reports_with_each_tool(&folder, "gradebook soma turma") {
        assert!(row(&report, "ana ").contains("has a password"), "{report}");
        assert!(row(&report, "bia ").ends_with(" 100"), "{report}");
    }
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn a_zip_past_a_limit_is_refused_and_the_others_are_graded() {
    let folder = Folder::passing(&["soma/1"]);
    let mut nested = zip(System::Unix, &[("soma.py", RIGHT)]);
    for depth in 2..=5 {
        nested = zip(System::Unix, &[("inner.zip", nested)]);
        folder.write(format!("turma/depth {depth}.zip"), &nested);
    }
    let many: Vec<_> = (0..=50_000).map(|number| (number.to_string(), "")).collect();
    folder.write("turma/many.zip", zip(System::Unix, &many));
    run_python(
        &folder,
        "import zipfile\nwith zipfile.ZipFile('turma/large.zip', 'w', 8, compresslevel=1) as z:\n \
         for n in range(51): z.writestr(str(n), bytes(10 << 20))",
    );

    for report in reports_with_each_tool(&folder, "gradebook soma turma") {
        for expected in [
            "large.zip: not opened: over the limit of 500 MB",
            "many.zip: not opened: over the limit of 50000 files",
            "inner.zip: not opened: over the limit of 4 zips",
        ] {
            assert_eq!(report.matches(expected).count(), 2, "in a note and a warning: {report}");
        }
        assert!(report.contains(" 3 passed, 0 failed"), "{report}");
        assert!(report.ends_with("[exit 0]\n"), "{report}");
    }
}

#[test]
#[ignore = "needs unzip, bsdtar and python3"]
fn an_empty_zip_is_no_work_and_half_a_zip_is_broken() {
    let folder = Folder::passing(&["soma/1"]);
    let whole = zip(System::Unix, &[("soma.py", RIGHT)]);
    folder.write("turma/ana.zip", zip(System::Unix, &[("", ""); 0]));
    folder.write("turma/bia.zip", &whole[..whole.len() - 30]);
    folder.write("turma/caio.zip", [&b"before"[..], &whole].concat());

    for report in reports_with_each_tool(&folder, "gradebook soma turma") {
        assert!(row(&report, "ana ").ends_with("nothing was handed in"), "{report}");
        assert!(row(&report, "bia ").contains("it is broken"), "{report}");
        assert!(row(&report, "caio ").ends_with(" 100"), "{report}");
    }
}
