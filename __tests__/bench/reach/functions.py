"""Lists the functions of each text in a JSON list, with CPython's own parser."""

import ast
import json
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def functions(owner, prefix=""):
    for node in ast.iter_child_nodes(owner):
        if isinstance(node, FUNCTIONS):
            body = node.body[1:] if ast.get_docstring(node) is not None else node.body
            # The line of a `def` runs at import, so only a body on lines of its own shows that the function ran.
            if body and body[0].lineno > node.lineno and ast.unparse(body[0]) != "...":
                first, start = (
                    min(n.lineno for n in [at, *getattr(at, "decorator_list", [])]) for at in (node, body[0])
                )
                place = {"first": first, "body": start, "last": node.end_lineno, "indent": body[0].col_offset}
                yield {"symbol": prefix + node.name, **place}
        else:
            yield from functions(node, f"{prefix}{node.name}." if isinstance(node, ast.ClassDef) else prefix)


json.dump([list(functions(ast.parse(text))) for text in json.load(sys.stdin)], sys.stdout)
