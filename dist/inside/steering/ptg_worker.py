"""Keeps a runner's process with its tests collected, and forks it for each run that is asked for.

PTG_WORKER names a file of settings. Observation starts when this module is imported.
"""

import gc
import json
import os
import random
import signal
import socket
import sys
import warnings

from ptg_forking import Child, obstacle_to_fork, reading_positions
from ptg_observer import Observer
from ptg_swap import DoesNotCompile, NeedsFreshProcess, Swapper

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


def serve(named_tests, obstacle=None):
    """Returns a Run in each child, or at once if forking is unsound. The parent leaves by SystemExit.

    `named_tests` pairs each collected test with its name: its file followed by its titles.
    """
    # The processes that tests start are no workers.
    os.environ.pop("PTG_WORKER", None)
    observer.pause()
    names = list(dict.fromkeys(name for name, _ in named_tests))
    obstacle = obstacle or obstacle_to_fork() or (None if SETTINGS["address"] else "no socket could be made")
    if obstacle:
        observer.resume()
        return Run(names, None if SETTINGS["observes"] else [], obstacle=obstacle)

    swapper, positions, randomness = Swapper(observer), reading_positions(), random.getstate()
    tests_by_name = index_by_name(named_tests)
    channel = socket.socket(socket.AF_UNIX)
    channel.settimeout(None)
    channel.connect(SETTINGS["address"])
    requests = channel.makefile(encoding="utf-8")
    child = None

    def terminate(number, _):
        if child:
            child.kill()
        os._exit(128 + number)

    def reply(message):
        channel.sendall(json.dumps(message).encode() + b"\n")

    usual_handler = signal.signal(signal.SIGTERM, terminate)
    # A collection in a child would touch, and so copy, every page.
    gc.freeze()
    reply(dict(kind="ready"))
    for request in map(json.loads, requests):
        try:
            # The user's filters may make errors of the warnings of the compiler and of fork.
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tests, swaps = prepare(request, tests_by_name, swapper)
                sys.__stdout__.flush()
                child = Child()
        except NeedsFreshProcess as reason:
            reply(dict(kind="fresh", reason=str(reason)))
            continue
        except DoesNotCompile:
            reply(dict(kind="unviable"))
            continue
        if child.pid:
            result = child.wait(request.get("seconds"), channel)
            child = None
            reply(result)
            continue
        signal.signal(signal.SIGTERM, usual_handler or signal.SIG_DFL)
        requests.close()
        channel.close()
        # Forking reseeds the generator, which the project may have seeded.
        random.setstate(randomness)
        for number, position in positions:
            os.lseek(number, position, os.SEEK_SET)
        for function, code in swaps:
            function.__code__ = code
        if tests is None:
            observer.resume()
        return Run(names, tests, child)
    sys.exit(0)


def index_by_name(named_tests):
    """A file or a class names all the tests in it."""
    index = {}
    for name, test in named_tests:
        for length in range(1, len(name) + 1):
            index.setdefault(name[:length], []).append(test)
    return index


def prepare(request, tests_by_name, swapper):
    if request["tests"] is None:
        return None, []
    tests = {}
    for name in map(tuple, request["tests"]):
        if name not in tests_by_name:
            raise NeedsFreshProcess("%s was not collected" % "::".join((os.path.basename(name[0]),) + name[1:]))
        tests.update((id(test), test) for test in tests_by_name[name])
    path = request.get("path")
    if path and path not in observer.files:
        raise NeedsFreshProcess("the file is not Python source that was watched")
    return list(tests.values()), swapper.plan(observer.files[path]) if path else []
