"""Runs a Python source whose folder has a file with the name of a standard module.

The student's own code still gets that file, as it would from Python. But the standard library never
does, and a `fractions.py` that imports `fractions` does not get itself.
"""

import os
import sys
from importlib.machinery import PathFinder

del sys.argv[0]
path = sys.argv[0]
folder, file_name = os.path.split(path)
standard_folders = sys.path[1:]
sys.path[0] = folder


def is_imported_by_student():
    frame = sys._getframe(2)
    while frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame.f_code.co_filename.startswith(folder + os.sep)


class StandardFirst:
    @staticmethod
    def find_spec(name, package_folders=None, target=None):
        if package_folders is not None:
            return None
        if name + ".py" != file_name and is_imported_by_student():
            return None
        return PathFinder.find_spec(name, standard_folders)


sys.meta_path.insert(sys.meta_path.index(PathFinder), StandardFirst)

# Python may clear the names of a module that nothing refers to.
this_module = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = path
with open(path, "rb") as file:
    code = compile(file.read(), path, "exec")
exec(code, main.__dict__)
