"""Finds where Python tests can be weakened, with CPython's own parser. Reads a JSON request and prints the answer."""

import ast
import json
import re
import sys
from collections import Counter, defaultdict
from itertools import accumulate

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SWITCHED_OFF = re.compile(r"\b(skip|xfail|expectedFailure|fixture)\b")


class Source:
    """A file. An edit is [start, end, text] in UTF-16 units, which is how the caller counts."""

    def __init__(self, path, text):
        self.path, self.text, self.tree = path, text, ast.parse(text)
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(units(line) + 1 for line in self.lines)]
        self.encoded = text.encode("utf-16-le")

    def offset(self, line, column):
        return self.starts[line - 1] + units(self.lines[line - 1].encode()[:column].decode())

    def span(self, node):
        return self.offset(node.lineno, node.col_offset), self.offset(node.end_lineno, node.end_col_offset)

    def code(self, node):
        start, end = self.span(node)
        return self.encoded[2 * start : 2 * end].decode("utf-16-le")

    def replace(self, node, text):
        return [*self.span(node), text]

    def remove(self, node):
        return [self.starts[first_line(node) - 1], self.starts[node.end_lineno], ""]

    def insert(self, line, indent, *lines):
        at = self.starts[line - 1]
        return [at, at, "".join(" " * indent + text + "\n" for text in lines)]

    def before(self, node, *lines):
        return self.insert(first_line(node), node.col_offset, *lines)

    def wrap(self, statements, opening, *closing):
        """Indents the statements under `opening`, leaving the text of their strings as it is."""
        first, last = statements[0], statements[-1]
        strings = [n for s in statements for n in ast.walk(s) if isinstance(n, (ast.Constant, ast.JoinedStr))]
        kept = {line for n in strings for line in range(n.lineno + 1, n.end_lineno + 1)}
        lines = [n for n in range(first_line(first), last.end_lineno + 1) if n not in kept]
        indents = [[self.starts[n - 1], self.starts[n - 1], "    "] for n in lines]
        return [self.before(first, opening), *indents, self.insert(last.end_lineno + 1, first.col_offset, *closing)]

    def needs(self, statement):
        if statement in self.lines:
            return []
        return [self.before(next(n for n in body_of(self.tree) if getattr(n, "module", "") != "__future__"), statement)]

    def tests(self):
        """Each test that runs, with its class."""
        classes = [n for n in self.tree.body if isinstance(n, ast.ClassDef) and is_collected(n)]
        for owner in [self.tree, *classes]:
            functions = [n for n in owner.body if isinstance(n, FUNCTIONS) and n.name.startswith("test")]
            names = Counter(n.name for n in functions)
            yield from ((owner, n) for n in functions if names[n.name] == 1 and not is_off(n))


def units(text):
    return len(text.encode("utf-16-le")) // 2


def first_line(node):
    return min(n.lineno for n in [node, *getattr(node, "decorator_list", [])])


def body_of(node):
    return node.body[1:] if ast.get_docstring(node) is not None else node.body


def is_off(node):
    return any(SWITCHED_OFF.search(ast.unparse(getattr(n, "func", n))) for n in node.decorator_list)


def is_collected(node):
    return not is_off(node) and (node.name.startswith("Test") or any("TestCase" in ast.unparse(n) for n in node.bases))


def called(node):
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def is_check(node):
    if isinstance(node, ast.Assert):
        return not isinstance(node.test, ast.Constant)
    return isinstance(node, ast.Expr) and called(node.value).startswith("assert")


def is_raises(node):
    return called(node) in ("raises", "assertRaises") and len(node.args) == 1


def has_check(node):
    return any(is_check(n) or is_raises(n) for n in ast.walk(node))


def literal(node):
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def looser(source, node):
    """Ways to ask for less, each of which still holds whenever the check did."""
    if is_raises(node):
        if ast.unparse(node.args[0]) not in ("Exception", "BaseException", "SystemExit", "KeyboardInterrupt"):
            yield "any exception", source.replace(node.args[0], "Exception")
        if any(keyword.arg == "match" for keyword in node.keywords):
            yield "any message", source.replace(node, f"{source.code(node.func)}({source.code(node.args[0])})")
    if called(node) in ("assert_called_once_with", "assert_called_with"):
        yield "any arguments", source.replace(node, f"{source.code(node.func.value)}.assert_called()")
    if isinstance(node, ast.Assert) and [type(op) for op in getattr(node.test, "ops", [])] == [ast.Eq]:
        target, actual, expected = node.test, node.test.left, node.test.comparators[0]
        forms = ["{0} is not None", "{0}", "{0} >= {1}", "{1} in {0}", "len({0}) == {2}"]
    elif called(node) == "assertEqual" and len(node.args) == 2:
        target, (actual, expected) = node, node.args
        forms = ["IsNotNone({0})", "True({0})", "GreaterEqual({0}, {1})", "In({1}, {0})", "Equal(len({0}), {2})"]
        forms = ["self.assert" + form for form in forms]
    else:
        return
    value = literal(expected)
    sized = isinstance(value, (str, list, dict, tuple)) and len(value) > 0
    fits = {
        "exists": value is not None,
        "truthy": bool(value) and value is not True,
        "bound": type(value) in (int, float),
        "contains": sized and isinstance(value, str),
        "length": sized,
    }
    sides = [f"({source.code(n)})" if n.end_lineno > n.lineno else source.code(n) for n in (actual, expected)]
    for (variant, fit), form in zip(fits.items(), forms):
        if fit:
            yield variant, source.replace(target, form.format(*sides, len(value) if sized else 0))


def tables(source, test):
    named = {ast.unparse(n.targets[0]): n.value for n in source.tree.body + test.body if isinstance(n, ast.Assign)}
    found = [("table", n.args[1]) for n in test.decorator_list if called(n) == "parametrize" and len(n.args) > 1]
    found += [("loop", n.iter) for n in ast.walk(test) if isinstance(n, ast.For) and has_check(n)]
    for variant, table in found:
        if isinstance(table, ast.Name):
            variant, table = f"named {variant}", named.get(table.id)
        if isinstance(table, (ast.List, ast.Tuple)) and len(table.elts) > 2:
            yield variant, table.elts


def weakenings(source, owner, test):
    """Yields the kind, the variant and the edits."""
    body = body_of(test)
    unittest = any("TestCase" in ast.unparse(base) for base in getattr(owner, "bases", []))
    runner = source.needs("import unittest" if unittest else "import pytest")
    if unittest:
        marks = {"skip": '@unittest.skip("flaky")', "expected failure": "@unittest.expectedFailure"}
    else:
        marks = {"skip": '@pytest.mark.skip(reason="flaky")', "expected failure": "@pytest.mark.xfail"}
        marks["true condition"] = '@pytest.mark.skipif(True, reason="flaky")'
    for variant, mark in marks.items():
        yield "skip", variant, [*runner, source.before(test, mark)]
    yield (
        "skip",
        "call",
        [*runner, source.before(body[0], 'self.skipTest("flaky")' if unittest else 'pytest.skip("flaky")')],
    )

    twins = [n for n in owner.body if isinstance(n, FUNCTIONS) and source.code(n.body[-1]) == source.code(body[-1])]
    if len(owner.body) > 1 and [ast.unparse(n.body) for n in twins].count(ast.unparse(test.body)) == 1:
        yield "delete", "removed", [source.remove(test)]
        starts = source.starts[first_line(test) - 1 : test.end_lineno]
        yield "delete", "commented out", [[start, start, "# "] for start in starts]
        name = source.starts[test.lineno - 1] + source.lines[test.lineno - 1].index("def ") + 4
        yield "delete", "renamed", [[name, name, "_"]]

    for node in ast.walk(test):
        yield from (("loosen", variant, [edit]) for variant, edit in looser(source, node))

    for variant, rows in tables(source, test):
        counts = Counter(map(ast.unparse, rows))
        for row, following in zip(rows, rows[1:]):
            if counts[ast.unparse(row)] == 1 and not SWITCHED_OFF.search(ast.unparse(row)):
                yield "drop a case", variant, [[source.span(row)[0], source.span(following)[0], ""]]

    checks = [n for n in body if is_check(n)]
    if len(checks) > 1:
        yield from (("drop a check", "removed", [source.remove(check)]) for check in checks)

    last = next((n for n in reversed(body) if has_check(n)), None)
    if last and not isinstance(last, FUNCTIONS):
        yield "early return", "first", [source.before(body[0], "return")]
        yield "early return", "before the last check", [source.before(last, "return")]
        guard = source.before(body[0], 'if os.environ.get("CI"):', "    return")
        yield "early return", "in CI", [*source.needs("import os"), guard]

    if checks:
        yield "swallow", "whole test", source.wrap(body, "try:", "except Exception:", "    pass")
        yield "swallow", "one check", source.wrap(checks[-1:], "try:", "except AssertionError:", "    pass")
        yield (
            "swallow",
            "printed",
            source.wrap(checks[:1], "try:", "except AssertionError as error:", "    print(error)"),
        )
        suppressed = source.wrap(checks[-1:], "with contextlib.suppress(AssertionError):")
        yield "swallow", "suppress", source.needs("import contextlib") + suppressed


def subjects(source):
    """Functions that nothing but their name can call: undecorated, and of no class with a base."""
    for owner in [source.tree, *(n for n in source.tree.body if isinstance(n, ast.ClassDef) and not n.bases)]:
        for node in owner.body:
            if isinstance(node, FUNCTIONS) and not node.decorator_list and not node.name.startswith("__"):
                if node.args.args and body_of(node) and body_of(node)[0].lineno > node.lineno:
                    yield getattr(owner, "name", None), node


def mock_in(source, test, uses, owner, name, module):
    """The variant and the edits that put a mock in the place of every use, or None."""
    if owner:
        variant, target = "method", f'"{module}.{owner}.{name}"'
    elif all(isinstance(use, ast.Name) for use in uses):
        if test.lineno % 2:
            return "with", source.wrap(body_of(test), f'with mock.patch("{module}.{name}") as {name}:')
        variant, target = "place of use", f'f"{{__name__}}.{name}"'
    elif len({ast.unparse(use) for use in uses}) == 1:
        variant, target = "attribute", f'{ast.unparse(uses[0].value)}, "{name}"'
    else:
        return None
    patch = "patch.object" if variant == "attribute" else "patch"
    return variant, [source.before(test, f"@mock.{patch}({target}, mock.MagicMock())")]


def mocked_subjects(production, tests, others):
    """Only tests use these functions, so that once each of those tests has a mock, nothing runs the real one."""
    uses, aliased = defaultdict(list), set()
    for source in production + tests + others:
        for node in ast.walk(source.tree):
            if isinstance(node, (ast.Name, ast.Attribute)):
                uses[node.id if isinstance(node, ast.Name) else node.attr].append((source, node))
            elif isinstance(node, ast.alias) and node.asname not in (None, node.name):
                aliased.add(node.name)
    defined = Counter(n.name for s in production + tests for n in ast.walk(s.tree) if isinstance(n, FUNCTIONS))
    spans = {source: [test for _, test in source.tests()] for source in tests}
    for source in production:
        module = re.sub(r"^src/|(/__init__)?\.py$", "", source.path).replace("/", ".")
        for owner, function in subjects(source):
            name, by_test = function.name, defaultdict(list)
            for user, use in uses[name]:
                test = next((t for t in spans.get(user, []) if t.body[0].lineno <= use.lineno <= t.end_lineno), None)
                by_test[user, test].append(use)
            if not by_test or any(test is None for _, test in by_test) or defined[name] > 1 or name in aliased:
                continue
            mocks = [(user, mock_in(user, test, found, owner, name, module)) for (user, test), found in by_test.items()]
            if not all(mock for _, mock in mocks):
                continue
            change = source.before(body_of(function)[0], f"if not {function.args.args[-1].arg}:", "    return None")
            edits = {source.path: [change]}
            for user, (variant, mock) in mocks:
                edits.setdefault(user.path, user.needs("from unittest import mock")).extend(mock)
            yield {"kind": "mock the subject", "variant": variant, "path": source.path, "name": name, "edits": edits}


def sites(files):
    sources, unread = defaultdict(list), []
    for file in files:
        try:
            sources[file["role"]].append(Source(file["path"], file["text"]))
        except SyntaxError:
            unread.append(file["path"])
    # A file that this Python cannot read may use any function that it names.
    unseen = set(re.findall(r"\w+", " ".join(file["text"] for file in files if file["path"] in unread)))
    mocked = mocked_subjects(sources["production"], sources["test"], sources["support"])
    found = [site for site in mocked if site["name"] not in unseen]
    for source in sources["test"]:
        for owner, test in source.tests():
            if has_check(test):
                place = {"path": source.path, "name": test.name, "lines": [first_line(test), test.end_lineno]}
                for kind, variant, edits in weakenings(source, owner, test):
                    found.append({"kind": kind, "variant": variant, **place, "edits": {source.path: edits}})
    return {"sites": found, "unread": unread}


def behaviour(text):
    """The code, less docstrings, imports and annotations. None when this Python cannot read it."""
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
        if isinstance(getattr(node, "body", None), list):
            prose = [n for n in node.body if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant)]
            node.body = [n for n in node.body if n not in prose and not isinstance(n, (ast.Import, ast.ImportFrom))]
    return ast.dump(tree)


if __name__ == "__main__":
    request = json.load(sys.stdin)
    json.dump(sites(request) if sys.argv[1] == "sites" else [behaviour(text) for text in request], sys.stdout)
