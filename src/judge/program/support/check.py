"""Checks the syntax of a Python source without running it.

It prints the command that runs the source, with one word on each line.
"""

import codecs
import os
import re
import sys
from importlib.machinery import PathFinder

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


def hides_a_standard_module(file):
    name = os.path.basename(file)
    if name.endswith(".py"):
        return PathFinder.find_spec(name[:-3]) is not None
    is_package = os.path.isfile(os.path.join(file, "__init__.py"))
    return is_package and PathFinder.find_spec(name) is not None


command = [sys.executable]
folder = os.path.dirname(path)
folders_above = sys.argv[2:]
hides_one = any(hides_a_standard_module(os.path.join(folder, name)) for name in os.listdir(folder))
if hides_one or folders_above:
    command += [os.path.join(os.path.dirname(__file__), "runner.py"), *folders_above]
sys.stdout.buffer.write("\n".join(command).encode())
