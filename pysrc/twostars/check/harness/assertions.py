"""Assertions hold as they are written, but for those about an input that the script was not given.

Those are about an example whose file is missing, or they pin the answer to its owner's input.
"""

import ast
import builtins
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from .roles import EXAMPLE
from .serving import Server

T = TypeVar("T")

_EXCUSED, _NOTED = "__excused__", "__noted__"  # the script's names for the methods of Excuses
_LEAST_PINNED = 10  # a smaller number is more likely a count of fields than an answer


class Assertion(NamedTuple):
    lines: range
    equality: bool
    names_example: bool  # it uses a value that comes from a file with an example's name


def prepared(tree: ast.Module) -> dict[int, Assertion]:
    """Make each assertion ask, when it fails, whether it is excused."""
    found = {}
    tainted = _from_examples(tree)
    for node in list(_uncaught(tree)):
        test = node.test
        equality = isinstance(test, ast.Compare) and [*map(type, test.ops)] == [ast.Eq]
        lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        found[node.lineno] = Assertion(lines, equality, _uses(test, tainted))
        if isinstance(test, ast.Compare) and equality:
            if _is_answer(test.comparators[0]):
                test.left = _call(_NOTED, node, test.left)
            elif _is_answer(test.left):
                test.comparators[0] = _call(_NOTED, node, test.comparators[0])
        node.test = ast.copy_location(ast.BoolOp(ast.Or(), [test, _call(_EXCUSED, node)]), test)
    return found


class Excuses:
    def __init__(self, server: Server, pinned: list[int]):
        self.passed: set[int] = set()
        self.compared: str | None = None  # what the last failed assertion held against a literal
        self._server, self._pinned = server, pinned
        self._values: dict[int, object] = {}

    def install(self, assertions: dict[int, Assertion]) -> None:
        self._assertions = assertions
        vars(builtins).update({_EXCUSED: self._excused, _NOTED: self._noted})

    def _noted(self, line: int, value: T) -> T:
        self._values[line] = value
        return value

    def _excused(self, line: int) -> bool:
        if line in self._pinned or self._is_about_example(self._assertions[line]):
            self.passed.add(line)
            return True
        self.compared = str(self._values[line]) if line in self._values else None
        return False

    def _is_about_example(self, assertion: Assertion) -> bool:
        opening = self._server.example_lines
        if not opening:
            return False
        before_the_input = assertion.equality and not self._server.read
        return assertion.names_example or before_the_input or bool(opening & {*assertion.lines})


def _uncaught(node: ast.AST) -> Iterator[ast.Assert]:
    """The assertions outside any `try` that could catch them: there they steer the script."""
    if isinstance(node, ast.Assert):
        yield node
    guarded = node.body if isinstance(node, ast.Try) and node.handlers else []
    for child in ast.iter_child_nodes(node):
        if child not in guarded and not isinstance(child, ast.expr):
            yield from _uncaught(child)


def _from_examples(tree: ast.Module) -> set[str]:
    """Names that are assigned, directly or not, from a string that names an example."""
    bindings: list[tuple[ast.AST, ast.AST]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            bindings += [(target, node.value) for target in node.targets]
        elif isinstance(node, ast.AnnAssign) and node.value:
            bindings.append((node.target, node.value))
        elif isinstance(node, ast.withitem) and node.optional_vars:
            bindings.append((node.optional_vars, node.context_expr))
    tainted: set[str] = set()
    while (
        new := {n for to, value in bindings if _uses(value, tainted) for n in _names(to)} - tainted
    ):
        tainted |= new
    return tainted


def _uses(expression: ast.AST, tainted: set[str]) -> bool:
    strings = [str(node.value) for node in ast.walk(expression) if isinstance(node, ast.Constant)]
    return any(map(EXAMPLE.search, strings)) or bool(_names(expression) & tainted)


def _names(expression: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}


def _is_answer(side: ast.expr) -> bool:
    """Whether it could be an answer that was written down: a literal, or a name in capitals."""
    if isinstance(side, ast.Name):
        return side.id.isupper()
    if isinstance(side, ast.UnaryOp):
        return _is_answer(side.operand)
    if isinstance(side, ast.Tuple):
        return any(map(_is_answer, side.elts))
    value = side.value if isinstance(side, ast.Constant) else None
    return isinstance(value, str) or (isinstance(value, int) and value >= _LEAST_PINNED)


def _call(name: str, node: ast.Assert, *more: ast.expr) -> ast.Call:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(node.lineno), *more], [])
    return ast.copy_location(call, node.test)
