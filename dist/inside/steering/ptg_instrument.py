"""Makes a module report its statements, for Pythons without `sys.monitoring`. A tracer would slow all code."""

import ast

from ptg_statements import FUNCTIONS, does_nothing, parts_of

# A builtin, which is given the file's number and a line.
REPORTER = "__ptg_line__"


def instrumented(tree, file_number):
    """Changes the tree in place. Every line keeps its number."""

    def call(line):
        place = dict(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
        arguments = [ast.Constant(file_number, **place), ast.Constant(line, **place)]
        return ast.Call(ast.Name(REPORTER, ast.Load(), **place), arguments, [], **place)

    def reports(lines):
        return [ast.copy_location(ast.Expr(each), each) for each in map(call, lines)]

    def reporting(statements):
        return [each for node in statements for each in (*reports(lines_run_by(node)), node)]

    def visit(node, in_class):
        in_class = isinstance(node, ast.ClassDef) or (in_class and not isinstance(node, FUNCTIONS))
        for part in list(parts_of(node)):
            visit(part, in_class)
        # A metaclass may take each name that a class's body looks up for a member.
        if in_class:
            return
        if isinstance(node, (ast.Module, *FUNCTIONS)):
            opening = opening_of(node.body)
            # With these, even a body that is only a docstring shows that it began.
            lines = [each.lineno for each in opening] if node.body else [1]
            node.body = opening + reports(lines) + reporting(node.body[len(opening) :])
            return
        for field in ("body", "orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, reporting(getattr(node, field)))
        if isinstance(node, ast.ExceptHandler) and node.type:
            node.type = ast.copy_location(ast.BoolOp(ast.Or(), [call(node.lineno), node.type]), node.type)
        elif isinstance(node, ast.ExceptHandler):
            node.body[:0] = reports([node.lineno])

    visit(tree, False)
    return tree


def opening_of(statements):
    """What has to stay first: a docstring, and imports from `__future__`."""
    docstring = (
        statements[:1] if statements and isinstance(statements[0], ast.Expr) and does_nothing(statements[0]) else []
    )
    return docstring + [node for node in statements if getattr(node, "module", None) == "__future__"]


def lines_run_by(node):
    """Its own line, and those that cannot report for themselves: decorators, the cases of a match, a class's body."""
    lines = [each.lineno for each in getattr(node, "decorator_list", ())] + [getattr(node, "pattern", node).lineno]
    lines += [case.pattern.lineno for case in getattr(node, "cases", ())]
    return lines + lines_in_class(node) if isinstance(node, ast.ClassDef) else lines


def lines_in_class(node):
    lines = []
    for part in parts_of(node):
        lines += lines_run_by(part)
        if not isinstance(part, (ast.ClassDef, *FUNCTIONS)):
            lines += lines_in_class(part)
    return lines
