"""Runs mutmut 3.10 on a change, or prints its results: mutmut_on_change.py functions|lines|results RANGES_AS_JSON"""

import ast
import json
import sys
from pathlib import Path

from mutmut.__main__ import cli
from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.state import state
from mutmut.stats import status_by_exit_code


def run(patterns: list[str]) -> None:
    try:
        # With a pattern, its check of the unmutated code runs only the tests that reach a mutant.
        cli(["run", *patterns])
    except AssertionError as error:
        # It mutates no decorated function, so a name may match nothing. That is a result.
        if "nothing matches" not in str(error):
            raise
    except SystemExit:
        # It also gives up when no test reaches any mutant, which is a result.
        if not state().duration_by_test or any(state().tests_by_mangled_function_name.values()):
            raise


def on_functions(ranges: list[dict]) -> None:
    """As its command line can: by the names of the changed functions and methods."""
    patterns = set()
    for each in ranges:
        module = each["file"].removeprefix("src/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for top in ast.parse(Path(each["file"]).read_bytes()).body:
            prefix, members = (f"xǁ{top.name}ǁ", top.body) if isinstance(top, ast.ClassDef) else ("x_", [top])
            for node in members:
                is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
                if is_function and node.lineno <= each["last"] and each["first"] <= node.end_lineno:
                    patterns.add(f"{module}.{prefix}{node.name}__mutmut_*")
    run(sorted(patterns))


def on_lines(ranges: list[dict]) -> None:
    """Its command line selects nothing smaller than a function, but its filter for covered lines takes any lines."""
    lines: dict[str, set[int]] = {}
    for each in ranges:
        copy = str(Path("mutants", each["file"]).absolute())
        lines.setdefault(copy, set()).update(range(each["first"], each["last"] + 1))
    state()._covered_lines = lines
    run(["*"])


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
    {"functions": on_functions, "lines": on_lines, "results": results}[sys.argv[1]](json.loads(sys.argv[2]))
