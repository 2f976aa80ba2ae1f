"""Runs a command on Linux, and writes what all its processes cost: meter.py RESULT_FILE COMMAND..."""

import ctypes
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36
SECONDS_BETWEEN_SAMPLES = 0.2


def kilobytes_below(pid: int) -> int:
    """Proportional set size counts once a page that forked workers share."""
    total = 0
    try:
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                sizes = Path(f"/proc/{child}/smaps_rollup").read_text().split()
                total += int(sizes[sizes.index("Pss:") + 1]) + kilobytes_below(int(child))
    except (OSError, ValueError):
        pass  # A process ended while it was read.
    return total


def main(result_file: str, *command: str) -> None:
    # Orphans become children of this process, so that their time is counted.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    started = time.monotonic()
    process = subprocess.Popen(command)
    peak = 0
    while True:
        try:
            ended, status = os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            break
        if ended == process.pid:
            process.returncode = os.waitstatus_to_exitcode(status)
        if not ended:
            peak = max(peak, kilobytes_below(os.getpid()))
            time.sleep(SECONDS_BETWEEN_SAMPLES)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    cost = {
        "status": process.returncode,
        "cpu": usage.ru_utime + usage.ru_stime,
        "wall": time.monotonic() - started,
        "memory": peak / 1024,
    }
    Path(result_file).write_text(json.dumps(cost))


if __name__ == "__main__":
    main(*sys.argv[1:])
