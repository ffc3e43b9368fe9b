"""JSAbacusFramework.io: a walk through the document, which need not enter every object."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from twostars.text import Text

from .meta import DEPTH

# An object is a tuple of (key, value) pairs, so that a key which comes twice loses nothing.
Container = list[Any] | tuple[tuple[str, Any], ...]

STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
ODD_NUMBER = re.compile(r"\d[.eE][-+\d]+|NaN|Infinity|\d{101}")


def parse(text: Text) -> Container:
    source = "\n".join(text.lines)
    if source[0] not in "[{":
        raise text.expected(0, "a JSON array or object")
    bare = STRING.sub("", source)
    if odd := ODD_NUMBER.search(bare):
        index = bare.count("\n", 0, odd.start())
        raise text.expected(index, "whole numbers of at most 100 digits", odd[0])
    DEPTH.check(max(accumulate(1 if b in "[{" else -1 for b in re.findall(r"[]{}[]", bare))))
    try:
        document: Container = json.loads(source, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        cut = " Was the paste cut off?" * (error.pos == len(source) or "Unterminated" in reason)
        message = f"The JSON breaks off in column {error.colno:,}. {reason}.{cut}"
        raise text.error(error.lineno - 1, message) from None
    return document


def part1(document: Container) -> int:
    return total(document, lambda _: False)


def part2(document: Container) -> int:
    return total(document, is_red)


def is_red(container: Container) -> bool:
    return isinstance(container, tuple) and "red" in members(container)


def total(document: Container, ignored: Callable[[Container], bool]) -> int:
    return sum(sum(numbers(each)) for each in walk(document, ignored) if not ignored(each))


def walk(document: Container, ignored: Callable[[Container], bool]) -> Iterator[Container]:
    """The arrays and objects in reading order, but none inside one that is ignored."""
    waiting = [document]
    while waiting:
        yield (container := waiting.pop())
        if not ignored(container):
            waiting += [m for m in reversed(members(container)) if isinstance(m, list | tuple)]


def members(container: Container) -> list[Any]:
    return container if isinstance(container, list) else [value for _, value in container]


def numbers(container: Container) -> list[int]:
    return [member for member in members(container) if type(member) is int]
