"""Notes who runs each line of the watched files, and who starts a process."""

import ast
import builtins
import functools
import os
import re
import subprocess
import sys
from collections import defaultdict
from importlib import _bootstrap
from multiprocessing.process import BaseProcess

from ptg_instrument import REPORTER, instrumented
from ptg_statements import key_of, statement_users

# The user of a line that runs outside any one test. A test is its file followed by its titles.
SHARED = ()
INSTALLED = re.compile(r".*/(?:site-packages|dist-packages|build/lib[^/]*)(/.+)")


class WatchedFile:
    def __init__(self, path, number):
        self.path, self.number = path, number
        with open(path, "rb") as file:
            self.source = file.read()
        self.users_by_line = defaultdict(set)
        # The keys of the code objects that began to run.
        self.entered = set()
        # Some of its code may have run unseen.
        self.missed = False

    def is_copied_to(self, path):
        installed = INSTALLED.match(path.replace(os.sep, "/"))
        return bool(installed) and self.path.replace(os.sep, "/").endswith(installed.group(1))


class Observer:
    def __init__(self, paths):
        paths = [path for path in paths if path.endswith(".py") and os.path.isfile(path)]
        self.files = {path: WatchedFile(os.path.realpath(path), number) for number, path in enumerate(paths)}
        self.basenames = tuple({os.path.basename(file.path) for file in self.files.values()})
        self.by_filename = {}
        self.user = SHARED
        self.opaque = set()
        # For each process that started outside a test, the files on the stack.
        self.shared_launches = []
        self.tool = None
        self.active = True
        for module in list(sys.modules.values()):
            file = self.file_named(getattr(module, "__dict__", {}).get("__file__") or "")
            if file:
                file.missed = True
        self.watch_launches()
        if hasattr(sys, "monitoring"):
            self.tool = next((tool for tool in (4, 3) if sys.monitoring.get_tool(tool) is None), None)
        if self.tool is None:
            self.hear_reports()
        else:
            self.monitor()

    def file_named(self, filename):
        if filename not in self.by_filename:
            self.by_filename[filename] = None
            # Tests may have mocked `os.path`, so it is asked as seldom as possible.
            if filename.endswith(self.basenames):
                path = os.path.realpath(filename)
                for file in self.files.values():
                    if file.path == path:
                        self.by_filename[filename] = file
                    elif file.is_copied_to(path):
                        file.missed = True
        return self.by_filename[filename]

    def note_line(self, file, line):
        users = file.users_by_line[line]
        users.add(self.user)
        # A module that one test imports serves the later ones too. No lock exists while nothing is being imported.
        if _bootstrap._module_locks and SHARED not in users:
            if any(code.co_name == "_find_and_load" for code in stack()):
                users.add(SHARED)

    def tree_of(self, file):
        """The file's syntax tree, as it has to be compiled to be observed."""
        tree = ast.parse(file.source, file.path)
        return instrumented(tree, file.number) if self.tool is None else tree

    def reporting_code(self, file, compile_tree):
        """The code to load for a watched file, or None to load it as usual."""
        if not self.active or self.tool is not None:
            return None
        try:
            return compile_tree(self.tree_of(file))
        except Exception:
            # The file has a fault, which the usual way reports, or its loader takes no tree.
            return None

    def hear_reports(self, frame_at=sys._getframe):
        files = list(self.files.values())

        def on_line(number, line):
            if self.active:
                file = files[number]
                if self.user not in file.users_by_line[line] or _bootstrap._module_locks:
                    file.entered.add(key_of(frame_at(1).f_code))
                    self.note_line(file, line)

        def on_audit(event, arguments):
            if event == "exec" and self.active:
                file = self.file_named(getattr(arguments[0], "co_filename", ""))
                # As with `runpy.run_path`, which compiles the file itself.
                if file and REPORTER not in arguments[0].co_names:
                    file.missed = True

        setattr(builtins, REPORTER, on_line)
        sys.addaudithook(on_audit)

    def monitor(self):
        monitoring, events = sys.monitoring, sys.monitoring.events

        def on_start(code, _):
            file = self.file_named(code.co_filename)
            if file:
                file.entered.add(key_of(code))
                monitoring.set_local_events(self.tool, code, events.LINE)
            return monitoring.DISABLE

        def on_line(code, line):
            return self.note_line(self.by_filename[code.co_filename], line) if self.active else monitoring.DISABLE

        monitoring.use_tool_id(self.tool, "pr-test-guard")
        monitoring.register_callback(self.tool, events.PY_START, on_start)
        monitoring.register_callback(self.tool, events.LINE, on_line)
        monitoring.set_events(self.tool, events.PY_START)

    def watch_launches(self):
        def noting(launch):
            @functools.wraps(launch)
            def noted(*args, **kwargs):
                self.note_launch()
                return launch(*args, **kwargs)

            return noted

        subprocess.Popen._execute_child = noting(subprocess.Popen._execute_child)
        BaseProcess.start = noting(BaseProcess.start)
        for name in ("system", "posix_spawn", "posix_spawnp"):
            if hasattr(os, name):
                setattr(os, name, noting(getattr(os, name)))
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(before=self.note_launch)

    def note_launch(self):
        if self.active and self.user:
            self.opaque.add(self.user)
        elif self.active:
            self.shared_launches.append([code.co_filename for code in stack()])

    def switch_to(self, user):
        """Gives the lines that follow to this user, and returns the one before."""
        previous, self.user = self.user, user
        return previous

    def pause(self):
        self.switch_to(SHARED)
        self.active = False
        if self.tool is not None:
            sys.monitoring.set_events(self.tool, 0)

    def resume(self):
        self.active = True
        if self.tool is not None:
            sys.monitoring.set_events(self.tool, sys.monitoring.events.PY_START)

    def opaque_among(self, tests):
        """A process that a test file starts as it loads is for its own tests; one of other project code, for any."""
        opaque = set(self.opaque)
        root = os.environ.get("PTG_SCRATCH", "")
        for filenames in self.shared_launches:
            libraries = (os.path.dirname(os.__file__), os.path.dirname(__file__), "<")
            caller = next((name for name in filenames if not name.startswith(libraries) or INSTALLED.match(name)), "")
            own_tests = [test for test in tests if test[0] in filenames]
            if caller.startswith(root) and not INSTALLED.match(caller):
                opaque.update(own_tests or tests)
        return opaque

    def summary(self, tests):
        """Names each test once, and refers to it by its index. -1 is SHARED."""
        index = {test: number for number, test in enumerate(tests)}
        lines = {}
        for path, file in self.files.items():
            try:
                statements = statement_users(file.source, file.path, file.users_by_line, SHARED)
            except (SyntaxError, ValueError):
                continue
            if not file.missed:
                lines[path] = {line: sorted({index.get(u, -1) for u in users}) for line, users in statements.items()}
        opaque = sorted(index[test] for test in self.opaque_among(tests) if test in index)
        return dict(tests=tests, lines=lines, opaque=opaque)


def stack():
    frame = sys._getframe()
    while frame:
        yield frame.f_code
        frame = frame.f_back
