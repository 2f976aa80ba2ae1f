"""Works out which live functions need which code, for this process to be as if it had imported a mutant."""

import ast
import gc
from types import FunctionType, GeneratorType

from ptg_statements import FUNCTIONS, MODULE, codes_in, key_of, parts_of


class NeedsFreshProcess(Exception):
    pass


class DoesNotCompile(Exception):
    pass


class Scope:
    """A module or a function. Its text leaves out the bodies of the functions in it, which are scopes themselves."""

    def __init__(self, key, statements, lines, first, last):
        self.key = key
        self.inner = []
        self.text = []
        for node in functions_among(statements):
            body = node.body
            # A body on the line of its `def` stays part of the outer text.
            if not lines[body[0].lineno - 1][: body[0].col_offset].strip():
                key = ((node.decorator_list or [node])[0].lineno, node.name)
                start = (getattr(body[0], "decorator_list", None) or body)[0].lineno - 1
                self.inner.append(Scope(key, body, lines, start, node.end_lineno))
                self.text += lines[first:start] + [None]
                first = node.end_lineno
                # A mutant that shortens a body leaves empty lines after it.
                while first < last and lines[first].lstrip()[:1] in (b"", b"#"):
                    first += 1
        self.text += lines[first:last]


def functions_among(statements):
    for node in statements:
        if isinstance(node, FUNCTIONS):
            yield node
        else:
            yield from functions_among(parts_of(node))


class Version:
    def __init__(self, source, filename, loaded_tree=None):
        tree = ast.parse(source, filename)
        lines = source.splitlines()
        self.module = Scope(MODULE, tree.body, lines, 0, len(lines))
        module = compile(loaded_tree or tree, filename, "exec", dont_inherit=True)
        self.codes = {key_of(code): code for code in codes_in(module)}


class Swapper:
    """Make it before the garbage collector is frozen, which hides objects."""

    def __init__(self, observer):
        self.observer = observer
        self.functions = {}
        self.originals = {}
        for value in gc.get_objects():
            kind = type(value)
            code = value.__code__ if kind is FunctionType else value.gi_code if kind is GeneratorType else None
            file = code and observer.file_named(code.co_filename)
            if file and kind is FunctionType:
                self.functions.setdefault((file, key_of(code)), []).append(value)
            elif file:
                # A generator keeps its code, even if it has not begun.
                file.entered.add(key_of(code))

    def plan(self, file):
        """Pairs of a function and its new code. The mutant is in the file, for whatever imports it from now on."""
        if file.missed:
            raise NeedsFreshProcess("the file's code may have run unseen")
        try:
            if file not in self.originals:
                self.originals[file] = Version(file.source, file.path, self.observer.tree_of(file))
            with open(file.path, "rb") as mutated:
                source = mutated.read()
        except (SyntaxError, ValueError, OSError):
            raise NeedsFreshProcess("the file does not compile even without the edit")
        try:
            original, mutant = self.originals[file], Version(source, file.path)
        except (SyntaxError, ValueError):
            raise DoesNotCompile()
        swaps = []

        def compare(old, new, at_top):
            """Whether the scope or one inside it changed."""
            if old.text != new.text and old.key == MODULE and MODULE in file.entered:
                raise NeedsFreshProcess("the edit is outside the body of any function")
            if old.text != new.text and old.key in file.entered:
                raise NeedsFreshProcess("%s ran before the tests began" % old.key[1])
            # A scope that never ran has defined no function yet.
            changed = old.text != new.text or any(
                [compare(*pair, old.key == MODULE) for pair in zip(old.inner, new.inner)]
            )
            before, after = original.codes.get(old.key), mutant.codes.get(new.key)
            live = self.functions.get((file, old.key), [])
            if changed and at_top and not live and MODULE in file.entered:
                raise NeedsFreshProcess("%s was replaced as its module loaded" % old.key[1])
            for function in live:
                obstacle = obstacle_to_swap(function.__code__, before, after)
                if obstacle and changed:
                    raise NeedsFreshProcess(obstacle % old.key[1])
                # Functions that only moved are swapped too, so that tracebacks agree with the file.
                if not obstacle and (changed or old.key != new.key):
                    swaps.append((function, after.replace(co_filename=function.__code__.co_filename)))
            return changed

        compare(original.module, mutant.module, False)
        return swaps


def obstacle_to_swap(live, before, after):
    if live != before or after is None:
        return "the code of %s is not what its file compiles to"
    if live.co_freevars != after.co_freevars:
        return "the edit changes the free variables of %s"
    if live.co_flags != after.co_flags:
        return "the edit changes what kind of function %s is"
