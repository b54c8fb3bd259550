//! Right programs that depend on how their runtime meets the sandbox. `.ci/toolchains` runs them on
//! the newest Python and Node.js too.

use crate::support::folder::{Folder, report};

/// Each prints `x`.
const PROGRAMS: [(&str, &str); 10] = [
    (
        "recursion.py",
        "import sys\nsys.setrecursionlimit(10**6)\n\
         def depth(n): return n and 1 + depth(n - 1)\nassert depth(100000) == 100000\nprint('x')",
    ),
    (
        "cached-recursion.py",
        "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\n\
         def depth(n): return n and 1 + depth(n - 1)\n\
         # These two versions have a fixed limit on calls through C, also outside the sandbox.\n\
         depth(300 if sys.version_info[:2] in [(3, 12), (3, 13)] else 50000)\nprint('x')",
    ),
    (
        "recursion-in-a-thread.py",
        "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(256 << 20)\n\
         def down(n): return down(n - 1) if n else print('x')\n\
         threading.Thread(target=down, args=[100000]).start()",
    ),
    (
        "copies.py",
        "import pathlib, shutil\npathlib.Path('a').write_text('x')\nshutil.copy2('a', 'b')\n\
         getattr(pathlib.Path, 'copy', shutil.copy)(pathlib.Path('b'), 'c')\nprint(open('c').read())",
    ),
    (
        "temporary.py",
        "import tempfile\nwith tempfile.TemporaryDirectory() as d, tempfile.TemporaryFile('w+') as f:\n \
         tempfile.NamedTemporaryFile(dir=d).close(); f.write('x'); f.seek(0); print(f.read())",
    ),
    ("event-loop.py", "import asyncio\nprint(asyncio.run(asyncio.to_thread(str, 'x')))"),
    ("recursion.js", "const down = n => n ? down(n - 1) + '' : 'x'; console.log(down(100000))"),
    (
        "threads.js",
        "const { Worker } = require('worker_threads');\n\
         const code = 'require(`worker_threads`).parentPort.postMessage(`x`)';\n\
         new Worker(code, { eval: true }).on('message', console.log)",
    ),
    (
        "copies.js",
        "const fs = require('fs'); fs.mkdirSync('d'); fs.writeFileSync('d/a', 'x');\n\
         fs.cpSync('d', 'e', { recursive: true });\n\
         fs.promises.copyFile('e/a', 'b').then(() => console.log(fs.readFileSync('b', 'utf8')))",
    ),
    (
        "temporary.js",
        "const fs = require('fs'), file = fs.mkdtempSync(require('os').tmpdir() + '/t') + '/a';\n\
         fs.writeFileSync(file, 'x'); console.log(fs.readFileSync(file, 'utf8'))",
    ),
];

#[test]
#[ignore = "needs node and python3"]
fn recursion_threads_copies_and_temporary_files_work() {
    let folder = Folder::passing(&["soma/1"]);
    for (name, source) in PROGRAMS {
        folder.write(format!("turma/{name}"), source);
    }

    let report = report(&mut folder.judge("class soma turma --time-limit 50"));

    assert!(report.contains("\n10 passed, 0 failed, 0 skipped\n"));
}
