//! No right program loses its mark to the sandbox, and no tool opens the home folder.

use crate::support::folder::{Folder, actor_as, has_sandbox, path_with};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

fn write_script(folder: &Folder, name: &str, text: &str) {
    folder.write(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

/// Installs the actor as Python in a prefix, behind a launcher that needs the teacher's variables.
fn with_python_in(prefix: &str) -> Folder {
    let folder = Folder::passing(&["soma/1"]);
    let bin = folder.path(prefix).join("bin");
    folder.write(format!("{prefix}/lib/module"), "");
    fs::create_dir_all(&bin).unwrap();
    // A copy by this process could still be open for writing in a child of another test.
    Command::new("cp").arg(actor_as("python3")).arg(&bin).assert().success();
    write_script(&folder, "shims/python3", "exec \"$CHOSEN/python3\" \"$@\"");
    folder
}

fn judge(folder: &Folder, prefix: &str, line: &str) -> Command {
    let mut judge = folder.judge(line);
    judge.env("PATH", path_with(&folder.path("shims"))).env("HOME", folder.path("home"));
    judge.env("CHOSEN", folder.path(prefix).join("bin"));
    judge
}

#[test]
fn a_tool_in_the_home_folder_opens_only_its_own_parts() {
    if !has_sandbox() {
        return;
    }
    for prefix in ["home", "home/.local", "home/.pyenv/versions/3"] {
        let folder = with_python_in(prefix);
        let mut script = format!("try read {}", folder.path(prefix).join("lib/module").display());
        for private in ["home/prova", "home/.local/prova", "home/.local/share/prova"] {
            folder.write(private, "");
            script += &format!("; try read {}", folder.path(private).display());
        }
        folder.write("ana.py", script);
        folder.write("soma/1.out", "done\nrefused\nrefused\nrefused\n");

        judge(&folder, prefix, "class soma ana.py").assert().success();
    }
}

#[test]
fn a_tool_in_a_store_may_read_all_of_it() {
    if !has_sandbox() {
        return;
    }
    for (store, answer) in [("home/.linuxbrew", "done"), ("brew", "done"), ("other", "refused")] {
        let prefix = format!("{store}/Cellar/python/3");
        let folder = with_python_in(&prefix);
        folder.write(format!("{store}/Cellar/glibc/loader"), "");
        let loader = folder.path(store).join("Cellar/glibc/loader");
        folder.write("ana.py", format!("try read {}", loader.display()));
        folder.write("soma/1.out", answer);
        let mut judge = judge(&folder, &prefix, "class soma ana.py");

        judge.env("HOMEBREW_PREFIX", folder.path("brew")).assert().success();
    }
}

#[test]
fn a_tool_that_cannot_even_start_inside_is_named_by_its_path() {
    if !has_sandbox() {
        return;
    }
    let folder = Folder::passing(&["soma/1"]);
    folder.write("ana.py", "say x");
    write_script(&folder, "elsewhere/launcher", "exit 1");
    write_script(&folder, "shims/python3", "");
    folder.write("shims/python3", format!("#!{}\n", folder.path("elsewhere/launcher").display()));
    let mut judge = folder.judge("class soma ana.py");

    let fault = judge.env("PATH", folder.path("shims")).assert().code(2);

    let start = format!("{}: a right program in Python", folder.path("shims/python3").display());
    fault.stderr(contains(start).and(contains("install Python 3")));
}

#[test]
fn what_is_private_must_not_lie_where_programs_may_read() {
    if !has_sandbox() {
        return;
    }
    let folder = with_python_in("tool");
    for name in ["tool/lib/soma/1.in", "tool/lib/soma/1.out", "linked/1.in"] {
        folder.write(name, "x\n");
    }
    symlink(folder.path("tool/lib/soma/1.out"), folder.path("linked/1.out")).unwrap();
    folder.write("tool/lib/turma/ana.py", "say x");
    folder.write("turma/ana.py", "say x");
    for (operands, temporary) in [
        ("tool/lib/soma turma", ""),
        ("linked turma", ""),
        ("soma tool/lib/turma", ""),
        ("soma turma --csv tool/lib/new/COMMAND.csv", ""),
        ("soma turma", "tool/lib"),
    ] {
        for command in ["gradebook", "class"] {
            let operands = operands.replace("COMMAND", command);
            let mut judge = judge(&folder, "tool", &format!("{command} {operands}"));
            judge.env("TMPDIR", folder.path(temporary));

            let fault = judge.assert().code(2).stdout(contains("0 passed, 0 failed"));

            fault.stderr(contains("tool/lib, which students' programs may read"));
        }
    }
}

#[test]
fn a_tool_that_does_not_work_inside_is_a_set_up_fault() {
    if !has_sandbox() {
        return;
    }
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/ana.c", "int main() {}");
    let needs_answer = format!("cat {}", folder.path("soma/1.out").display());
    let output = "while [ \"$1\" != -o ]; do shift || exit; done";
    let bad_program = format!("{output}; printf '#!/bin/sh\\n{needs_answer}' > \"$2\"");
    for script in [&needs_answer, &bad_program] {
        write_script(&folder, "compiler", script);
        let mut judge = folder.judge("gradebook soma turma");

        let fault = judge.env("CC", folder.path("compiler")).assert().code(2);

        let cause = contains("does not build and run in the sandbox").and(contains("denied"));
        fault.stdout(contains("0 failed, 1 with no mark")).stderr(cause);
    }
}

#[test]
#[ignore = "needs cc and python3"]
fn a_venv_with_its_packages_and_a_script_as_cc_work() {
    let folder = Folder::passing(&["soma/1"]);
    let install =
        "python3 -m venv --without-pip . && echo 'X = \"x\"' > $(echo lib/*/site-packages)/a.py";
    Command::new("sh").args(["-ec", install]).current_dir(folder.path("")).assert().success();
    write_script(&folder, "my-cc", "exec cc -DX='\"x\"' \"$@\"");
    folder.write("turma/ana.py", "import a\nprint(a.X)");
    folder.write("turma/bia.c", "int main() { puts(X); }");
    for compiler in ["./my-cc", "sh my-cc"] {
        let mut judge = folder.judge("gradebook soma turma --time-limit 50");
        judge.env("PATH", path_with(&folder.path("bin"))).env("CC", compiler);

        judge.assert().success().stdout(contains("2 passed"));
    }
}

#[test]
#[ignore = "needs cc, c++, javac, node and python3"]
fn each_language_works_on_the_oldest_landlock() {
    let folder = Folder::passing(&["soma/1"]);
    let java = "class A { public static void main(String[] a) { System.out.println(\"x\"); } }";
    for (name, source) in [
        ("a/soma.c", "int main() { say(); }"),
        ("a/say.c", "void say() { puts(\"x\"); }"),
        ("b.cpp", "#include <iostream>\nint main() { std::cout << 'x'; }"),
        ("c.java", java),
        ("d.js", "import os from 'os'; console.log('x')"),
        ("e.py", "import tempfile\ntempfile.TemporaryFile()\nprint('x')"),
        ("f.rs", "fn main() { println!(\"x\") }"),
    ] {
        folder.write(format!("turma/{name}"), source);
    }
    let mut judge = folder.judge("gradebook soma turma --time-limit 50");

    judge.env("JUDGE_LANDLOCK_VERSION", "1").assert().success().stdout(contains("6 passed"));
}
