"""Python loads this at start-up. It leads imports of the checkout, as by an editable install, to the scratch tree."""

import builtins
import os
import sys
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location

CHECKOUT = os.environ.get("PTG_CHECKOUT")
SCRATCH = os.environ.get("PTG_SCRATCH")
HERE = os.path.dirname(__file__)
INSTALLED = [os.path.realpath(p) + os.sep for p in (sys.prefix, sys.base_prefix, os.path.dirname(HERE))]


def twin(path):
    path = os.path.realpath(path) + os.sep
    inside = CHECKOUT + os.sep
    installed = any(path.startswith(p) and not inside.startswith(p) for p in INSTALLED) or "site-packages" in path
    if path.startswith(inside) and not installed:
        return os.path.normpath(os.path.join(SCRATCH, path[len(inside) :]))


class Redirect:
    def find_spec(self, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            copy = spec.has_location and twin(spec.origin)
            if copy and not os.path.exists(copy):
                raise ModuleNotFoundError("No module named %r" % name, name=name)
            return spec_from_file_location(name, copy) if copy else spec


def get_data(self, path, read=SourceFileLoader.get_data, written=os.path.join(HERE, "bytecode")):
    # Bytecode is written apart. That of installed packages may still be read, which saves compiling them all.
    try:
        return read(self, path)
    except OSError:
        if not str(path).startswith(written):
            raise
        folder, name = os.path.split(path[len(written) :])
        return read(self, os.path.join(folder, "__pycache__", name))


if CHECKOUT and SCRATCH:
    SourceFileLoader.get_data = get_data
    # An observed function calls this, and may have been sent to another process, as by cloudpickle.
    builtins.__ptg_line__ = lambda file, line: None
    sys.path[:] = [twin(p) if p and twin(p) and os.path.exists(twin(p)) else p for p in sys.path]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Redirect())
if os.environ.get("PTG_PRELOAD"):
    __import__(os.environ["PTG_PRELOAD"])

shadowed = PathFinder.find_spec("sitecustomize", [p for p in sys.path if p != HERE])
if shadowed and shadowed.loader:
    shadowed.loader.exec_module(module_from_spec(shadowed))
