"""For a script that holds its input in its source: puts another input in its place."""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

# A way to write an input down: the literals that it takes.
Form = Callable[[str], list[object]]

_FEW = 4  # literals that an input may be spread over
_UNMISTAKABLE = 100  # a smaller number may stand in a script for other reasons


class Literal(NamedTuple):
    start: int  # in the source's bytes
    end: int
    value: object


class Embedded(NamedTuple):
    source: bytes
    form: Form
    literals: list[tuple[Literal, int]]  # each with its index in the form
    line: int

    def holding(self, text: str) -> str:
        """The source with this input. Every line keeps its number."""
        source, pieces = self.source, self.form(text)
        for (start, end, old), index in sorted(self.literals, key=lambda e: -e[0].start):
            breaks = "\n" * source.count(b"\n", start, end)
            new = f"({_like(old, pieces[index % len(pieces)])!r}{breaks})"
            source = source[:start] + new.encode() + source[end:]
        return source.decode()


def find(source: str, text: str) -> Embedded | None:
    """Where the source holds this input."""
    data = source.encode(errors="replace")
    try:
        literals = list(_literals(data, ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return None
    for form in _FORMS:
        with suppress(ValueError):
            pieces = form(text)
            matches = [[each for each in literals if _same(each.value, p)] for p in pieces[:_FEW]]
            if 0 < len(pieces) <= _FEW and all(map(_is_plain, matches)):
                found = [(each, index) for index, alike in enumerate(matches) for each in alike]
                if len({each.start for each, _ in found}) == len(found):
                    return Embedded(data, form, found, data.count(b"\n", 0, found[0][0].start) + 1)
    return None


def _is_plain(alike: list[Literal]) -> bool:
    small = any(type(each.value) is int and abs(each.value) < _UNMISTAKABLE for each in alike)
    return len(alike) == 1 or (bool(alike) and not small)


def _literals(data: bytes, tree: ast.AST) -> Iterator[Literal]:
    starts = [0, *(found.end() for found in re.finditer(b"\n", data))]
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Constant | ast.List | ast.Tuple | ast.Set):
            with suppress(ValueError, TypeError):
                start = starts[node.lineno - 1] + node.col_offset
                end = starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
                yield Literal(start, end, ast.literal_eval(node))
        if not isinstance(node, ast.JoinedStr):
            waiting += ast.iter_child_nodes(node)


def _same(value: object, piece: object) -> bool:
    if isinstance(value, str):
        return isinstance(piece, str) and value.split() == piece.split()
    if isinstance(value, set):
        return isinstance(piece, list) and sorted(map(repr, value)) == sorted(map(repr, piece))
    if isinstance(value, list | tuple):
        return (
            isinstance(piece, list) and len(value) == len(piece) and all(map(_same, value, piece))
        )
    return type(value) is int and value == piece


def _like(old: object, piece: object) -> object:
    """The new piece, in the old one's containers, and with its blank margins."""
    if isinstance(old, str):
        above, below = re.match(r"(?:[ \t]*\n)*", old), re.search(r"(?:\n[ \t]*)*\Z", old)
        return f"{above and above[0]}{piece}{below and below[0]}"
    if isinstance(old, list | tuple | set) and isinstance(piece, list):
        return type(old)(_like(next(iter(old), None), item) for item in piece)
    return piece


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?<!\d)-?\d+", text)]


def _number_or_text(line: str) -> object:
    return int(line) if line.isdecimal() else line


def _blocks(text: str) -> list[str]:
    return text.strip("\n").split("\n\n")


def _after_label(line: str) -> str:
    return line.rpartition(":")[2].strip()


_FORMS: tuple[Form, ...] = (
    lambda text: [text.strip("\n")],
    lambda text: [text.strip("\n").split("\n")],
    lambda text: [re.split(r"[,\s]+", text.strip())],
    lambda text: [list(text.strip())],
    lambda text: [[int(digit) for digit in text.strip()]],
    lambda text: [_numbers(text)],
    lambda text: [[_numbers(line) for line in text.splitlines()]],
    lambda text: [[list(line) for line in text.splitlines()]],
    lambda text: [*_blocks(text)],
    lambda text: [_numbers(_after_label(block)) for block in _blocks(text)],
    lambda text: [*text.splitlines()],
    lambda text: [_number_or_text(line) for line in text.splitlines()],
    lambda text: [*_numbers(text)],
    lambda text: [*(n for line in text.splitlines() for n in _numbers(_after_label(line)))],
)
