"""Scrambled Letters and Hash: with eight letters, every operation can be undone."""

from functools import reduce
from string import ascii_lowercase
from typing import Any, NamedTuple

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import quoted

SCRAMBLED = "fbgdceah"
SWAP, EXCHANGE, LEFT, RIGHT, BASED, REVERSE, MOVE = range(7)
FORMS = (
    "swap position {x:natural} with position {y:natural}",
    "swap letter {x:letter} with letter {y:letter}",
    "rotate left {x:natural} {_:steps|step}",
    "rotate right {x:natural} {_:steps|step}",
    "rotate based on position of letter {x:letter}",
    "reverse positions {x:natural} through {y:natural}",
    "move position {x:natural} to position {y:natural}",
)


class Operation(NamedTuple):
    kind: int
    fields: tuple[Any, ...]
    line: str


def parse(text: Text) -> list[Operation]:
    operations = [Operation(*text.either(i, *FORMS), line) for i, line in enumerate(text.lines)]
    text.check(
        operations,
        lambda each: each.kind != REVERSE or each.fields[0] <= each.fields[1],
        "the lower position first",
    )
    return operations


def part1(operations: list[Operation], *, letters: int) -> str:
    check_fit(operations, letters)
    return reduce(done, operations, ascii_lowercase[:letters])


def part2(operations: list[Operation]) -> str:
    check_fit(operations, len(SCRAMBLED))
    return reduce(undone, reversed(operations), SCRAMBLED)


def check_fit(operations: list[Operation], letters: int) -> None:
    known = {*range(letters), *ascii_lowercase[:letters]}
    for kind, fields, line in operations:
        if kind not in (LEFT, RIGHT) and not known.issuperset(fields):
            raise NoAnswer(f"{quoted(line)} does not fit a password of length {letters}.")


def done(word: str, operation: Operation) -> str:
    kind, fields, _ = operation
    x, y = fields[0], fields[-1]
    if kind in (SWAP, EXCHANGE):
        a, b = (word[x], word[y]) if kind == SWAP else (x, y)
        return word.replace(a, "_").replace(b, a).replace("_", b)
    if kind in (LEFT, RIGHT):
        return rotated(word, x if kind == RIGHT else -x)
    if kind == BASED:
        return rotated(word, 1 + word.index(x) + (word.index(x) >= 4))
    if kind == REVERSE:
        return word[:x] + word[x : y + 1][::-1] + word[y + 1 :]
    rest = word[:x] + word[x + 1 :]
    return rest[:y] + word[x] + rest[y:]


def undone(word: str, operation: Operation) -> str:
    if operation.kind in (LEFT, RIGHT, BASED):
        turns = (rotated(word, by) for by in range(len(word)))
        return next(turn for turn in turns if done(turn, operation) == word)
    if operation.kind == MOVE:
        return done(word, operation._replace(fields=operation.fields[::-1]))
    return done(word, operation)


def rotated(word: str, right: int) -> str:
    cut = -right % len(word)
    return word[cut:] + word[:cut]
