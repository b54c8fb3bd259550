"""Checks the syntax of a Python source without running it, and prints the interpreter's path."""

import codecs
import re
import sys

sys.tracebacklimit = 0
path = sys.argv[1]
with open(path, "rb") as file:
    source = file.read()

# PEP 263: one of the first two lines may name the encoding.
CODING_LINE = rb"(?:[ \t\f]*(?:#.*)?\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*[-\w.]+"
names_encoding = source.startswith(codecs.BOM_UTF8) or re.match(CODING_LINE, source)

is_utf8 = source.decode("utf-8", "ignore").encode() == source
if not is_utf8 and not names_encoding:
    import subprocess

    # compile() lets such a byte pass in a comment. The interpreter refuses it before it runs.
    status = subprocess.call([sys.executable, "-I", path])
    if status != 0:
        sys.exit(status)

compile(source, path, "exec")
sys.stdout.buffer.write(sys.executable.encode())
