"""Switches pytest-cov off, wherever it was switched on. The option `--no-cov` is an error without it."""

import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config, args):
    options = early_config.known_args_namespace
    if hasattr(options, "no_cov"):
        options.no_cov = True
        args.append("--no-cov")
    yield
