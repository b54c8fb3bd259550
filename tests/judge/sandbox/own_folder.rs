//! Right programs that copy files, make temporary ones or read their settings, in each language.

use crate::support::folder::{Folder, report};
use assert_cmd::Command;

/// Each prints `x`.
const PROGRAMS: [(&str, &str); 11] = [
    (
        "copy.py",
        "import os, pathlib, shutil\nos.mkdir('d')\npathlib.Path('d/empty').touch()\n\
         open('d/a', 'w').write('x')\nshutil.copytree('d', 'e')\nshutil.copy('e/a', 'b')\n\
         shutil.copy2('b', 'c')\nassert os.system('cp -p c f && touch g') == 0\n\
         print(open('f').read() + open('e/empty').read())",
    ),
    (
        "settings.py",
        "import os, mine\nsettings = os.path.expanduser('~/.config/settings')\n\
         if os.path.exists(settings): open(settings)\nprint(mine.X)",
    ),
    (
        "copy.cpp",
        "#include <filesystem>\n#include <fstream>\n#include <iostream>\n\
         int main() { std::ofstream(\"a\") << 'x'; std::filesystem::copy_file(\"a\", \"b\");\n\
         std::cout << std::ifstream(\"b\").rdbuf(); }",
    ),
    (
        "copy.js",
        "const fs = require('fs'); fs.writeFileSync('a', 'x'); fs.copyFileSync('a', 'b');\n\
         console.log(fs.readFileSync('b', 'utf8'))",
    ),
    (
        "copy.rs",
        "use std::fs;\nfn main() { fs::write(\"a\", \"x\").unwrap(); fs::copy(\"a\", \"b\").unwrap();\n\
         println!(\"{}\", fs::read_to_string(\"b\").unwrap()); }",
    ),
    (
        "temporary.c",
        "#include <stdio.h>\nint main() { FILE *f = tmpfile(); fputc('x', f); rewind(f);\n\
         putchar(fgetc(f)); }",
    ),
    (
        "temporary.cpp",
        "#include <cstdio>\nint main() { auto f = std::tmpfile(); std::fputc('x', f);\n\
         std::rewind(f); std::putchar(std::fgetc(f)); }",
    ),
    ("own_names.c", "#include <stdio.h>\nint unlink = 'x', name;\nint main() { putchar(unlink); }"),
    (
        "Temporary.java",
        "import java.nio.file.*;\nclass A { public static void main(String[] a) throws Exception {\n\
         Path file = java.io.File.createTempFile(\"abc\", null).toPath();\n\
         Files.writeString(file, \"x\");\n\
         Path copy = Path.of(System.getProperty(\"user.home\"), \"copy\");\n\
         Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);\n\
         System.out.println(Files.readString(copy)); } }",
    ),
    (
        "Online.java",
        "class A { public static void main(String[] a) {\n\
         System.out.println(Boolean.getBoolean(\"ONLINE_JUDGE\") ? 'x' : 'y'); } }",
    ),
    (
        "threads.py",
        "from concurrent.futures import ThreadPoolExecutor\nimport time\n\
         list(ThreadPoolExecutor(50).map(time.sleep, [0.1] * 50))\nprint('x')",
    ),
];

#[test]
#[ignore = "needs cc, c++, javac, node and python3"]
fn what_a_program_does_in_its_own_folder_works() {
    let folder = Folder::passing(&["soma/1"]);
    for (name, source) in PROGRAMS {
        folder.write(format!("turma/{name}"), source);
    }
    folder.write("home/.config/settings", "");
    let install =
        "site=$(python3 -m site --user-site); mkdir -p $site; echo 'X = \"x\"' > $site/mine.py";
    let mut shell = Command::new("sh");
    shell.args(["-ec", install]).env("HOME", folder.path("home")).assert().success();

    let mut judge = folder.judge("class soma turma --time-limit 50");
    // rustup looks for its compilers in the real home folder.
    let rustup =
        std::env::var("RUSTUP_HOME").unwrap_or(std::env::var("HOME").unwrap() + "/.rustup");
    let report = report(judge.env("HOME", folder.path("home")).env("RUSTUP_HOME", rustup));

    assert!(report.contains("\n11 passed, 0 failed, 0 skipped\n"));
}
