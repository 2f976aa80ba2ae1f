"""Prints one context for each line that ran, a test's if there is one.

A report can be too long for a string in Node.
"""

import json
import sys

with open(sys.argv[1], encoding="utf-8") as report:
    files = json.load(report)["files"]
first = {path: {line: max(names, key=bool) for line, names in file["contexts"].items()} for path, file in files.items()}
json.dump(first, sys.stdout)
