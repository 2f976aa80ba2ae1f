"""Makes unittest, and Django's runner on top of it, a worker: it forks just before the suite runs."""

import sys
import unittest

from ptg_django import databases_are_in_memory, flushes_database
from ptg_observer import SHARED
from ptg_worker import observer, serve


def members_of(suite):
    yield suite
    if isinstance(suite, unittest.BaseTestSuite):
        for member in suite:
            yield from members_of(member)


def name_of(test):
    file = getattr(sys.modules.get(type(test).__module__), "__file__", None)
    return file or "", type(test).__name__, getattr(test, "_testMethodName", "")


class Worker:
    def __init__(self):
        self.run = None
        self.started = False
        self.names = {}
        self.clean_up = lambda: None

    def fork(self, suite):
        members = list(members_of(suite))
        tests = [member for member in members if not isinstance(member, unittest.BaseTestSuite)]
        self.names = {id(test): name_of(test) for test in tests}
        suites = {type(member) for member in members if isinstance(member, unittest.BaseTestSuite)}
        customised = any(kind.run is not unittest.TestSuite.run for kind in suites)
        obstacle = "a suite runs its tests in a way of its own" if customised else None
        self.run = serve([(self.names[id(test)], test) for test in tests], obstacle)

    def run_suite(self, runner, suite):
        # A test may use a runner itself.
        if self.started:
            return usual_run(runner, suite)
        self.started = True
        if not self.run:
            self.fork(suite)
        tests = self.run.tests
        runner.failfast = tests is not None
        if tests and "django.test" in sys.modules:
            # The rows of data migrations are gone after a flush.
            tests.sort(key=lambda test: flushes_database(type(test)))
        result = usual_run(runner, suite if tests is None else unittest.TestSuite(tests))
        if self.run.child:
            self.clean_up()
        self.run.finish(0 if result.wasSuccessful() else 1, complete=not result.shouldStop)
        return result

    def steer_django(self, runner_class):
        usual_build, usual_set_up = runner_class.build_suite, runner_class.setup_databases
        suites = []

        def build_suite(runner, *args, **kwargs):
            # One process can be observed, and nobody is there to answer a question.
            runner.parallel, runner.interactive = 1, False
            suites.append(usual_build(runner, *args, **kwargs))
            return suites[-1]

        def setup_databases(runner, **kwargs):
            if self.run or not suites or databases_are_in_memory():
                return usual_set_up(runner, **kwargs)
            # Children would share a database on disk or on a server, so each makes its own.
            self.fork(suites[-1])
            databases = usual_set_up(runner, **kwargs)
            self.clean_up = lambda: runner.teardown_databases(databases)
            return databases

        runner_class.build_suite, runner_class.setup_databases = build_suite, setup_databases


def start_test(result, test):
    if id(test) in worker.names:
        observer.switch_to(worker.names[id(test)])
    usual_start(result, test)


def stop_test(result, test):
    usual_stop(result, test)
    # A suite frees each test that has run, and its id may be used again.
    if worker.names.pop(id(test), None):
        observer.switch_to(SHARED)


def install_handler():
    """Django's runner calls this first of all. Importing it any sooner would come before the project's set-up."""
    if "django.test.runner" in sys.modules and not worker.run:
        worker.steer_django(sys.modules["django.test.runner"].DiscoverRunner)
    usual_install()


worker = Worker()
usual_run, usual_install = unittest.TextTestRunner.run, unittest.installHandler
usual_start, usual_stop = unittest.TestResult.startTest, unittest.TestResult.stopTest
unittest.TextTestRunner.run = lambda runner, test: worker.run_suite(runner, test)
unittest.TestResult.startTest, unittest.TestResult.stopTest = start_test, stop_test
unittest.installHandler = install_handler
