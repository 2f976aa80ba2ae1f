"""Keeps a runner's process, and forks it for each run that is asked for.

It forks once the tests are collected, or, for edits that take effect as a file loads, just before it loads that file.
PTG_WORKER names a file of settings. Observation starts when this module is imported.
"""

import atexit
import json
import os
import sys
from importlib.machinery import SourceFileLoader

from ptg_forking import obstacle_to_fork
from ptg_observer import Observer
from ptg_server import fork_for_each_request
from ptg_swap import NeedsFreshProcess, Swapper

# A child's status if it ends before its tests begin; python-worker.ts knows it.
DID_NOT_LOAD = 99

with open(os.environ["PTG_WORKER"], encoding="utf-8") as settings_file:
    SETTINGS = json.load(settings_file)

observer = Observer(SETTINGS["watched"])


class Run:
    """What this process is to do. `tests` are the runner's own objects, or None for the observed run of them all."""

    def __init__(self, names, tests=None, child=None, obstacle=None):
        self.names, self.tests, self.child, self.obstacle = names, tests, child, obstacle
        # The command's own output cannot be read until the parent ends.
        self.output = child and open(SETTINGS["output"], "w", encoding="utf-8", errors="replace")
        if child:
            os.dup2(self.output.fileno(), 1)
            os.dup2(self.output.fileno(), 2)

    def finish(self, status, complete):
        """A child ends here. A process that could not fork goes on to its usual end."""
        observer.pause()
        if self.tests is None:
            summary = observer.summary(self.names)
            if not complete:
                # The tests that were left out might have run any line.
                summary["lines"] = {}
            with open(SETTINGS["observation"], "w", encoding="utf-8") as file:
                file.write(json.dumps(dict(summary, obstacle=self.obstacle)))
        if self.child:
            for stream in (self.output, sys.__stdout__, sys.__stderr__):
                if not stream.closed:
                    stream.flush()
            self.child.exit(status)


class EarlyFork:
    """A child that was forked before the edited file loaded, and has yet to collect the tests that it is to run."""

    child = None
    names = ()
    is_due = SETTINGS["forksBeforeLoading"]

    def make(self):
        self.is_due = False
        if obstacle_to_serve() or any(file.missed for file in observer.files.values()):
            return
        observer.pause()
        # An exception would be taken for a fault of the module, so the parent leaves without one.
        self.child, self.names = fork_for_each_request(SETTINGS["address"], lambda asked: asked["tests"]) or os._exit(0)
        # Handlers run last to first, so this comes before those that would remove what the parent still needs.
        atexit.register(self.child.exit, DID_NOT_LOAD)

    def needs(self, test_file):
        return not self.child or any(name[0] == test_file for name in self.names)

    def run(self, names, tests_by_name, obstacle):
        try:
            if not obstacle:
                return Run(names, tests_named(self.names, tests_by_name), self.child)
        except NeedsFreshProcess:
            pass
        self.child.exit(DID_NOT_LOAD)


early_fork = EarlyFork()


def loading(filename, compile_tree):
    """A loader calls this before it reads a source file. Gives the code to run in its place, or None."""
    file = observer.file_named(filename)
    if file and early_fork.is_due:
        early_fork.make()
    return file and observer.reporting_code(file, compile_tree)


def get_code(loader, name, usual=SourceFileLoader.get_code):
    path = loader.get_filename(name)
    return loading(path, lambda tree: loader.source_to_code(tree, path)) or usual(loader, name)


SourceFileLoader.get_code = get_code


def obstacle_to_serve():
    return obstacle_to_fork() or (None if SETTINGS["address"] else "no socket could be made")


def serve(named_tests, obstacle=None):
    """Returns a Run in each child, or at once if forking is unsound. The parent leaves by SystemExit.

    `named_tests` pairs each collected test with its name: its file followed by its titles.
    """
    # The processes that tests start are no workers.
    os.environ.pop("PTG_WORKER", None)
    observer.pause()
    early_fork.is_due = False
    names = list(dict.fromkeys(name for name, _ in named_tests))
    tests_by_name = index_by_name(named_tests)
    if early_fork.child:
        return early_fork.run(names, tests_by_name, obstacle)
    obstacle = obstacle or obstacle_to_serve()
    if obstacle:
        observer.resume()
        return Run(names, None if SETTINGS["observes"] else [], obstacle=obstacle)

    swapper = Swapper(observer)
    forked = fork_for_each_request(SETTINGS["address"], lambda request: prepare(request, tests_by_name, swapper))
    child, (tests, swaps) = forked or sys.exit(0)
    for function, code in swaps:
        function.__code__ = code
    if tests is None:
        observer.resume()
    return Run(names, tests, child)


def index_by_name(named_tests):
    """A file or a class names all the tests in it."""
    index = {}
    for name, test in named_tests:
        for length in range(1, len(name) + 1):
            index.setdefault(name[:length], []).append(test)
    return index


def tests_named(names, tests_by_name):
    tests = {}
    for name in map(tuple, names):
        if name not in tests_by_name:
            raise NeedsFreshProcess("%s was not collected" % "::".join((os.path.basename(name[0]),) + name[1:]))
        tests.update((id(test), test) for test in tests_by_name[name])
    return list(tests.values())


def prepare(request, tests_by_name, swapper):
    if request["tests"] is None:
        return None, []
    path = request.get("path")
    if path and path not in observer.files:
        raise NeedsFreshProcess("the file is not Python source that was watched")
    return tests_named(request["tests"], tests_by_name), swapper.plan(observer.files[path]) if path else []
