"""Reports each test's outcome, and narrows collection to the targets in the file that PTG_FILTER names."""

import json
import os

import pytest
from ptg_report import write

FEW_TESTS = 10

if os.environ.get("PTG_WORKER"):
    pytest_plugins = ["ptg_pytest_worker"]


def titles_of(nodeid):
    _, _, name = nodeid.partition("::")
    return name.split("[")[0].split("::") if name else []


class Reporter:
    def __init__(self, root):
        self.root = root
        self.set_up_seconds = {}

    def add(self, report, status):
        crash = getattr(report.longrepr, "reprcrash", None)
        message = crash.message if crash else str(report.longrepr or "").strip().split("\n")[-1]
        seconds = self.set_up_seconds.pop(report.nodeid, 0) + getattr(report, "duration", 0)
        write(os.path.join(self.root, report.nodeid.split("::")[0]), titles_of(report.nodeid), status, message, seconds)

    def pytest_collectreport(self, report):
        if report.failed:
            self.add(report, "unloadable")

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.add(report, report.outcome if report.failed or report.passed else "skipped")
        elif report.when == "setup":
            self.set_up_seconds[report.nodeid] = report.duration


class Filter:
    def __init__(self, path):
        self.wanted = {}
        with open(path, encoding="utf-8") as targets:
            for target in json.load(targets):
                file = os.path.realpath(os.path.join(os.environ["PTG_SCRATCH"], target["file"]))
                self.wanted.setdefault(file, set()).add(tuple(target["titles"]))

    def passes_over(self, path):
        file = os.path.realpath(str(path))
        # None leaves the decision to pytest's own exclusions.
        return (file.endswith(".py") and not file.endswith("__init__.py") and file not in self.wanted) or None

    if hasattr(pytest, "version_tuple"):

        def pytest_ignore_collect(self, collection_path):
            return self.passes_over(collection_path)
    else:

        def pytest_ignore_collect(self, path):
            return self.passes_over(path)

    def pytest_collection_modifyitems(self, items):
        def is_wanted(item):
            wanted = self.wanted.get(os.path.realpath(str(getattr(item, "path", None) or item.fspath)), ())
            return () in wanted or tuple(titles_of(item.nodeid)) in wanted

        items[:] = filter(is_wanted, items)


def switch_off_xdist(config):
    if hasattr(config.option, "numprocesses"):
        config.option.numprocesses, config.option.dist, config.option.tx = 0, "no", []
        config.option.distload = False


def switch_off_reruns(config):
    """Before they are configured, since one starts a thread then."""
    for name in ("rerunfailures", "flaky", "pytest-retry"):
        if config.pluginmanager.has_plugin(name):
            config.pluginmanager.unregister(name=name)
            config.addinivalue_line("markers", "flaky: not rerun here")


@pytest.hookimpl(hookwrapper=True)
def pytest_cmdline_main(config):
    named = config.pluginmanager.has_plugin("ptg_no_cov") and not os.environ.get("PTG_FILTER")
    # As for a mutant, whose likeliest killers are named first.
    seeks_first_failure = named and config.option.maxfail == 1
    # Each of xdist's processes would collect again, for next to no tests.
    few = named and len(config.args) <= FEW_TESTS and all("::" in arg for arg in config.args)
    if seeks_first_failure or few:
        switch_off_xdist(config)
    if seeks_first_failure:
        switch_off_reruns(config)
        # pytest-randomly and pytest-random-order.
        vars(config.option).update(randomly_reorganize=False, random_order_enabled=False, random_order_bucket="none")
    yield


def pytest_configure(config):
    if os.environ.get("PTG_FILTER"):
        config.pluginmanager.register(Filter(os.environ["PTG_FILTER"]))
    # The workers of pytest-xdist pass their results on.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(str(config.rootdir)))
