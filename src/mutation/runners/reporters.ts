import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// These run inside the user's interpreter and test runner. A reporter appends one `TestOutcome` a line, as JSON
// with an absolute `file`, to the file that PTG_REPORT names.

/** Python loads this at start-up. An editable install names the checkout, wherever its environment lies. */
const SITE_CUSTOMIZE = `
import os, sys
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
        return os.path.normpath(os.path.join(SCRATCH, path[len(inside):]))


class Redirect:
    def find_spec(self, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(self) + 1:]:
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
        folder, name = os.path.split(path[len(written):])
        return read(self, os.path.join(folder, "__pycache__", name))


if CHECKOUT and SCRATCH:
    SourceFileLoader.get_data = get_data
    sys.path[:] = [twin(p) if p and twin(p) and os.path.exists(twin(p)) else p for p in sys.path]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Redirect())
if os.environ.get("PTG_RUNNER") in ("unittest", "Django"):
    import ptg_unittest

shadowed = PathFinder.find_spec("sitecustomize", [p for p in sys.path if p != HERE])
if shadowed and shadowed.loader:
    shadowed.loader.exec_module(module_from_spec(shadowed))
`;

const PYTHON_WRITER = `
import json, os

REPORT = os.environ["PTG_REPORT"]


def write(file, titles, status, message="", open=open, dumps=json.dumps):
    # The defaults hold the real functions while a test has them mocked.
    with open(REPORT, "a", encoding="utf-8") as report:
        report.write(dumps(dict(file=file, titles=titles, status=status, message=message[:2000])) + "\\n")
`;

const PYTEST = `
import json, os, pytest
from ptg_report import write


def titles_of(nodeid):
    _, _, name = nodeid.partition("::")
    return name.split("[")[0].split("::") if name else []


class Reporter:
    def __init__(self, root):
        self.root = root

    def add(self, report, status):
        crash = getattr(report.longrepr, "reprcrash", None)
        message = crash.message if crash else str(report.longrepr or "").strip().split("\\n")[-1]
        write(os.path.join(self.root, report.nodeid.split("::")[0]), titles_of(report.nodeid), status, message)

    def pytest_collectreport(self, report):
        if report.failed:
            self.add(report, "unloadable")

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.add(report, report.outcome if report.failed or report.passed else "skipped")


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


def pytest_configure(config):
    if os.environ.get("PTG_FILTER"):
        config.pluginmanager.register(Filter(os.environ["PTG_FILTER"]))
    # The workers of pytest-xdist pass their results on.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(str(config.rootdir)))
`;

/** Switches pytest-cov off, wherever it was switched on. The option `--no-cov` is an error where it is not installed. */
const PYTEST_NO_COV = `
import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config, args):
    options = early_config.known_args_namespace
    if hasattr(options, "no_cov"):
        options.no_cov = True
        args.append("--no-cov")
    yield
`;

const UNITTEST = `
import sys, unittest
from ptg_report import write


def report(method, status):
    original = getattr(unittest.TextTestResult, method)

    def add(self, test, *details):
        error = details[-1] if status == "failed" and details else ()
        case = getattr(test, "test_case", test)
        kind = type(case)
        if method == "addSkip" and case is not test:
            # Under --failfast, a skipped subtest ends its test, and the run still passes.
            self.failfast = False
        if error is not None:
            message = "%s: %s" % (error[0].__name__, error[1]) if error else ""
            if kind.__module__ == "unittest.loader" and error:
                write(None, [], "unloadable", message)
            elif hasattr(case, "_testMethodName"):
                file = getattr(sys.modules.get(kind.__module__), "__file__", None)
                write(file, [kind.__name__, case._testMethodName], status, message)
            else:
                write(None, [str(case)], status, message)
        else:
            # A subtest passed. If another is skipped, unittest reports no success for their test.
            file = getattr(sys.modules.get(kind.__module__), "__file__", None)
            write(file, [kind.__name__, case._testMethodName], "passed")
        return original(self, test, *details)

    setattr(unittest.TextTestResult, method, add)


report("addSuccess", "passed")
for name in ("addSkip", "addExpectedFailure"):
    report(name, "skipped")
for name in ("addError", "addFailure", "addSubTest", "addUnexpectedSuccess"):
    report(name, "failed")
`;

const NODE_WRITER = `
const { appendFileSync } = require('node:fs');
const report = process.env.PTG_REPORT;
const write = (file, titles, status, message) =>
  appendFileSync(report, JSON.stringify({ file, titles, status, message: String(message ?? '').slice(0, 2000) }) + '\\n');
`;

const JEST = `${NODE_WRITER}
module.exports = class {
  onTestResult(_, { testFilePath, testExecError, testResults }) {
    if (testExecError) write(testFilePath, [], testResults.length ? 'failed' : 'unloadable', testExecError.message);
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const known = status === 'passed' || status === 'failed';
      write(testFilePath, [...ancestorTitles, title], known ? status : 'skipped', failureMessages[0]);
    }
  }
};
`;

const MOCHA = `${NODE_WRITER}
module.exports = function (runner) {
  const add = (status) => (test, error) => {
    write(test.file, test.titlePath(), status, error);
    if (error) console.log('FAILED', test.fullTitle(), '\\n', error.stack);
  };
  runner.on('pass', add('passed')).on('fail', add('failed')).on('pending', add('skipped'));
  runner.on('end', () => console.log(runner.stats.passes + ' passing, ' + runner.stats.failures + ' failing'));
};
`;

const NODE_TEST = `${NODE_WRITER}
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
module.exports = async function* (events) {
  const titles = [];
  const asserted = new Set();
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const file = data.file.startsWith('file:') ? fileURLToPath(data.file) : resolve(data.file);
    if (type === 'test:stderr' && data.message.includes('ERR_ASSERTION')) asserted.add(file);
    if (type === 'test:start') titles.splice(data.nesting, Infinity, data.name);
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const { error, type: kind } = data.details;
    if (kind === 'suite' && (!error || error.failureType === 'subtestsFailed')) continue;
    const status = data.skip || data.todo ? 'skipped' : error ? 'failed' : 'passed';
    if (resolve(data.name) !== file) write(file, titles.slice(0, data.nesting + 1), status, error?.cause ?? error);
    // A file stands for itself when it declares no test: it is a plain script, or it did not load.
    else write(file, [], error && !asserted.has(file) ? 'unloadable' : status, '');
  }
};
`;

const SUPPORT_FILES: Readonly<Record<string, string>> = {
  'sitecustomize.py': SITE_CUSTOMIZE,
  'ptg_report.py': PYTHON_WRITER,
  'ptg_pytest.py': PYTEST,
  'ptg_no_cov.py': PYTEST_NO_COV,
  'ptg_unittest.py': UNITTEST,
  'jest.cjs': JEST,
  'mocha.cjs': MOCHA,
  'node.cjs': NODE_TEST,
};

export function writeSupportFiles(folder: string): void {
  mkdirSync(folder);
  for (const [name, source] of Object.entries(SUPPORT_FILES)) writeFileSync(join(folder, name), source);
}
