"""Runs a Python source with care for its imports: `runner.py [FOLDER]... SOURCE [ARG]...`.

Each FOLDER is above the source, within the student's work. It is searched after the standard library.

The source's own folder may have a file with the name of a standard module. The student's own code
still gets that file, as it would from Python. But the standard library never does, and a
`fractions.py` that imports `fractions` does not get itself.
"""

import os
import sys
from importlib.machinery import PathFinder

del sys.argv[0]
folders_above = []
while os.path.isdir(sys.argv[0]):
    folders_above.append(sys.argv.pop(0))
path = sys.argv[0]
folder, file_name = os.path.split(path)
standard_folders = sys.path[1:]
sys.path[0] = folder
sys.path += folders_above
root = folders_above[-1] if folders_above else folder


def is_imported_by_student():
    frame = sys._getframe(2)
    while frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame.f_code.co_filename.startswith(root + os.sep)


def is_only_a_shorter_name(name):
    """`judge` copies `random-1.py` to `random.py`, which must not hide the standard module."""
    copy = read(name + ".py")
    uploads = [other for other in os.listdir(folder) if other.startswith(name + "-")]
    return copy is not None and any(read(upload) == copy for upload in uploads)


def read(name):
    if not os.path.isfile(os.path.join(folder, name)):
        return None
    with open(os.path.join(folder, name), "rb") as file:
        return file.read()


class StandardFirst:
    @staticmethod
    def find_spec(name, package_folders=None, target=None):
        if package_folders is not None:
            return None
        may_be_own = name + ".py" != file_name and is_imported_by_student()
        if may_be_own and not is_only_a_shorter_name(name):
            return None
        return PathFinder.find_spec(name, standard_folders)


sys.meta_path.insert(sys.meta_path.index(PathFinder), StandardFirst)


def show_without_this_file(kind, error, trace):
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


sys.excepthook = show_without_this_file

# Python may clear the names of a module that nothing refers to.
this_module = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = path
main.__builtins__ = __builtins__
exec(compile(read(file_name), path, "exec"), main.__dict__)
