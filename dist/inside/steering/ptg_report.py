"""Appends one `TestOutcome` a line, as JSON with an absolute `file`, to the file that PTG_REPORT names."""

import json
import os

REPORT = os.environ["PTG_REPORT"]


def write(file, titles, status, message="", seconds=None, open=open, dumps=json.dumps):
    # The defaults hold the real functions while a test has them mocked.
    outcome = dict(file=file, titles=titles, status=status, message=message[:2000])
    if seconds is not None:
        outcome["seconds"] = seconds
    with open(REPORT, "a", encoding="utf-8") as report:
        report.write(dumps(outcome) + "\n")
