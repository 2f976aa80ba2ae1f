"""Reports each test's outcome. unittest takes no plug-in, so its result class is patched."""

import os
import sys
import unittest
from time import perf_counter

from ptg_report import write


def start_test(self, test, original=unittest.TextTestResult.startTest):
    self.ptg_since = perf_counter()
    original(self, test)


def lap(result):
    """The seconds since the test began, or since its last subtest."""
    now = perf_counter()
    since, result.ptg_since = getattr(result, "ptg_since", now), now
    return now - since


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
                write(file, [kind.__name__, case._testMethodName], status, message, lap(self))
            else:
                write(None, [str(case)], status, message)
        else:
            # A subtest passed. If another is skipped, unittest reports no success for their test.
            file = getattr(sys.modules.get(kind.__module__), "__file__", None)
            write(file, [kind.__name__, case._testMethodName], "passed", "", lap(self))
        return original(self, test, *details)

    setattr(unittest.TextTestResult, method, add)


report("addSuccess", "passed")
for name in ("addSkip", "addExpectedFailure"):
    report(name, "skipped")
for name in ("addError", "addFailure", "addSubTest", "addUnexpectedSuccess"):
    report(name, "failed")
unittest.TextTestResult.startTest = start_test
if os.environ.get("PTG_WORKER"):
    __import__("ptg_unittest_worker")
