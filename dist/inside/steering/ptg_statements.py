"""Turns the lines that the interpreter reports into the statements that a reader sees."""

import ast
import dis
import sys
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
JUMPS = (ast.Pass, ast.Break, ast.Continue)
MODULE = (1, "<module>")


def key_of(code):
    """What tells a code object from the others of its file. Before 3.10, a module begins at its first statement."""
    return MODULE if code.co_name == "<module>" else (code.co_firstlineno, code.co_name)


def parts_of(node):
    """The statements, handlers and cases directly inside a node."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        yield from getattr(node, field, ())


def codes_in(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def does_nothing(node):
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return isinstance(node, (ast.Global, ast.Nonlocal)) or (isinstance(node, ast.AnnAssign) and not node.value)


def is_cached(node):
    """One test may fill the cache and another read it: `@lru_cache(maxsize=None)`, `@functools.cache`."""
    callees = [getattr(decorator, "func", decorator) for decorator in getattr(node, "decorator_list", ())]
    names = [getattr(callee, "attr", None) or getattr(callee, "id", "") for callee in callees]
    return any(name.endswith(("cache", "cached", "memoize")) for name in names)


def statement_users(source, filename, users_by_line, shared):
    """Who ran each statement, by its first line. A decorator counts as one. Those that leave no trace are left out."""
    tree = ast.parse(source, filename)
    module = compile(tree, filename, "exec", dont_inherit=True)
    compiled = {line for code in codes_in(module) for _, line in dis.findlinestarts(code)}
    result = {}

    def add(node, last, cached):
        lines = range(node.lineno, max(node.lineno, last) + 1)
        users = set().union(*(users_by_line.get(line, ()) for line in lines))
        # The compiler drops `try:` and `while True:`, and before 3.10 it jumps past a `continue` that it kept.
        dropped = compiled.isdisjoint(lines) and (isinstance(node, JUMPS) or hasattr(node, "body"))
        if users or not (dropped or (isinstance(node, JUMPS) and sys.version_info < (3, 10))):
            result.setdefault(node.lineno, set()).update(users, [shared] if users and cached else [])

    def start_of(node):
        return (getattr(node, "decorator_list", None) or [getattr(node, "pattern", node)])[0].lineno

    def visit(parent, cached):
        for node in parts_of(parent):
            for decorator in getattr(node, "decorator_list", ()):
                add(decorator, decorator.end_lineno, cached)
            first_part = next(parts_of(node), None)
            if not does_nothing(node):
                add(getattr(node, "pattern", node), start_of(first_part) - 1 if first_part else node.end_lineno, cached)
            visit(node, cached or is_cached(node))

    visit(tree, False)
    return result
