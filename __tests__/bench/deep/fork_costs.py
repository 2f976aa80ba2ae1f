"""A pytest plug-in that logs each fork of a worker: the CPU time so far, whether an edit is in place, and a failure."""

import filecmp
import json
import os
from pathlib import Path

SETTINGS = json.loads(os.environ["BENCH_FORKS"])
is_child = False


def log(**record) -> None:
    with open(SETTINGS["log"], "a", encoding="utf-8") as file:
        file.write(json.dumps(record) + "\n")


def cpu_of_worker_and_tool() -> float:
    """The tool edits and cleans the tree between runs. It is the nearest Node process above."""
    pid = os.getppid()
    while Path(f"/proc/{pid}/comm").read_text().strip() != "node":
        pid = status_of(pid)[1]
    return sum(os.times()[:4]) + sum(map(int, status_of(pid)[11:13])) / os.sysconf("SC_CLK_TCK")


def status_of(pid) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def before_fork() -> None:
    if not is_child:
        checkout, scratch = os.environ["PTG_CHECKOUT"], os.environ["PTG_SCRATCH"]
        filecmp.clear_cache()
        _, edited, _ = filecmp.cmpfiles(checkout, scratch, SETTINGS["files"], shallow=False)
        log(worker=os.getpid(), cpu=cpu_of_worker_and_tool(), edited=bool(edited))


def after_fork() -> None:
    global is_child
    is_child = True


def pytest_runtest_logreport(report) -> None:
    if is_child and report.failed:
        log(failed=True)


if "PTG_WORKER" in os.environ:
    os.register_at_fork(before=before_fork, after_in_child=after_fork)
