"""Makes pytest a worker: it forks between collecting and running."""

import os
import sys
import warnings
from types import ModuleType

import pytest
from _pytest.assertion import rewrite
from _pytest.reports import CollectReport
from ptg_observer import SHARED
from ptg_pytest import switch_off_reruns, switch_off_xdist, titles_of
from ptg_worker import early_fork, loading, observer, serve

# Coverage would slow every run.
pytest_plugins = ["ptg_no_cov"]

fixtures_with_process = set()


def read_bytecode(source, *args, usual=rewrite._read_pyc, **kwargs):
    """pytest loads test files itself. What it gets here, it neither rewrites nor stores."""

    def compile_tree(tree):
        with open(source, "rb") as file:
            rewrite.rewrite_asserts(tree, file.read(), str(source))
        return compile(tree, str(source), "exec", dont_inherit=True)

    return loading(str(source), compile_tree) or usual(source, *args, **kwargs)


rewrite._read_pyc = read_bytecode


def name_of(node):
    return (os.path.join(str(node.config.rootdir), node.nodeid.split("::")[0]), *titles_of(node.nodeid))


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector):
    # Before pytest 8, a package is a kind of file.
    is_file = isinstance(collector, pytest.File) and not isinstance(collector, pytest.Package)
    if is_file and not early_fork.needs(name_of(collector)[0]):
        return CollectReport(collector.nodeid, "passed", None, [])


@pytest.hookimpl(hookwrapper=True)
def pytest_cmdline_main(config):
    switch_off_xdist(config)
    switch_off_reruns(config)
    yield


@pytest.hookimpl(hookwrapper=True)
def pytest_runtestloop(session):
    config = session.config
    obstacle = None
    if session.testsfailed and not config.option.continue_on_collection_errors:
        obstacle = "a test file does not load"
    elif config.pluginmanager.has_plugin("django"):
        set_up_django_databases(session)
    try:
        run = serve([(name_of(item), item) for item in session.items], obstacle)
    except SystemExit:
        pytest.exit("the worker is no longer needed", 0)
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if terminal and run.output:
        terminal._tw._file = run.output
    config.option.maxfail = 0
    if run.tests is not None:
        session.items = sorted(run.tests, key=flushes_django_database)
        config.option.maxfail = 1
        # The other styles parse every file in the traceback.
        config.option.tbstyle = "native"

    outcome = yield
    error = outcome.excinfo and outcome.excinfo[1]
    if run.child and error:
        try:
            # pytest leaves this to the end of the session, which a child does not reach.
            session._setupstate.teardown_exact(None)
        except BaseException:
            pass
    if terminal and run.child and run.tests is None:
        terminal.line("")
        terminal.summary_errors()
        terminal.summary_failures()
        terminal.summary_stats()
    observer.opaque.update(name_of(item) for item in session.items if fixtures_with_process & fixtures_of(item))
    interrupted = error and not isinstance(error, session.Failed)
    run.finish(2 if interrupted else 1 if session.testsfailed else 0 if session.items else 5, complete=not error)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    observer.switch_to(name_of(item))
    yield
    observer.switch_to(SHARED)


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    if fixturedef.scope == "function" or not observer.active:
        yield
        return
    users = [observer.switch_to(SHARED)]
    launches = len(observer.shared_launches)
    # Finalizers run last to first, so these two enclose the fixture's own.
    fixturedef.addfinalizer(lambda: observer.switch_to(users.pop()))
    yield
    fixturedef.addfinalizer(lambda: users.append(observer.switch_to(SHARED)))
    if observer.shared_launches[launches:]:
        fixtures_with_process.add(fixturedef.argname)
        del observer.shared_launches[launches:]
    observer.switch_to(users.pop())


def fixtures_of(item):
    return set(getattr(item, "fixturenames", ()))


def flushes_django_database(item):
    """pytest-django runs these last, since the rows of data migrations are gone after them."""
    if "django.test" not in sys.modules:
        return False
    from ptg_django import flushes_database

    mark = item.get_closest_marker("django_db")
    return bool(
        fixtures_of(item) & {"transactional_db", "live_server"}
        or (mark and (mark.kwargs.get("transaction") or any(mark.args[:1])))
        or flushes_database(getattr(item, "cls", None) or object)
    )


def set_up_django_databases(session):
    """Once for all children, if they are in memory and pytest-django's own fixtures make them."""
    from ptg_django import databases_are_in_memory

    def uses_database(item):
        return (
            item.get_closest_marker("django_db")
            or fixtures_of(item) & {"db", "transactional_db"}
            or getattr(getattr(item, "cls", None), "databases", None)
        )

    item = next((item for item in session.items if hasattr(item, "_request") and uses_database(item)), None)
    owners = session.config.pluginmanager.get_plugins() | {getattr(each, "module", None) for each in session.items}
    customised = any(
        name.startswith("django_db_") and not owner.__name__.startswith("pytest_django")
        for owner in owners
        if isinstance(owner, ModuleType)
        for name in vars(owner)
    )
    if not item or customised or not hasattr(session._setupstate, "setup"):
        return
    try:
        if databases_are_in_memory():
            session._setupstate.setup(session)
            # pytest takes a request from outside a test for one during teardown, and warns.
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                type(item._request)(item, _ispytest=True).getfixturevalue("django_db_setup")
    except Exception:
        # The tests ask for the fixture as usual, and report what is wrong with it.
        pass
