"""Runs mutmut 3.10 on some lines, or prints its results: mutmut_on_lines.py run|results RANGES_AS_JSON"""

import json
import sys
from pathlib import Path

from mutmut.__main__ import cli
from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.state import state
from mutmut.stats import status_by_exit_code


def run(ranges: list[dict]) -> None:
    # Its command line selects nothing smaller than a function, but its filter for covered lines takes any lines.
    lines: dict[str, set[int]] = {}
    for each in ranges:
        copy = str(Path("mutants", each["file"]).absolute())
        lines.setdefault(copy, set()).update(range(each["first"], each["last"] + 1))
    state()._covered_lines = lines
    try:
        # With a pattern, its check of the unmutated code runs only the tests that reach a mutant.
        cli(["run", "*"])
    except SystemExit:
        # It also gives up when no test reaches any mutant, which is a result.
        if not state().duration_by_test or any(state().tests_by_mangled_function_name.values()):
            raise


def results(ranges: list[dict]) -> None:
    mutants = []
    for file in sorted({each["file"] for each in ranges}):
        data = SourceFileMutationData(path=file)
        data.load()
        for name, exit_code in data.exit_code_by_key.items():
            diff = get_diff_for_mutant(name, path=file).splitlines()[2:]
            mutants.append(
                {
                    "file": file,
                    "line": data.source_span_by_key[name].start_line,
                    "status": status_by_exit_code[exit_code],
                    "edit": " ".join(line[0] + line[1:].strip() for line in diff if line[0] in "+-"),
                }
            )
    print(json.dumps(mutants))


if __name__ == "__main__":
    {"run": run, "results": results}[sys.argv[1]](json.loads(sys.argv[2]))
