"""Trench Map: the endless background is one more pixel, which follows the rule as well."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.kernel import U8, Memory, kernel
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import PIXELS

BITS = bytes.maketrans(b".#", b"\0\1")


class Scan(NamedTuple):
    rule: str
    rows: list[str]


def parse(text: Text) -> Scan:
    text.characters(".#")
    lengths = [length for length in accumulate(map(len, text.lines)) if length <= 512]
    if 512 not in lengths:
        raise text.error(0, f"Expected a rule of 512 pixels, but found {len(text.lines[0]):,}.")
    if len(lengths) == len(text):
        raise InputError("Expected an image after the rule. Was the paste cut off?")
    return Scan("".join(text.lines[: len(lengths)]), text[len(lengths) :].rows(".#"))


def part1(scan: Scan, *, steps: int) -> int:
    return count_lit(last(images(scan, steps)))


part2 = part1


def count_lit(image: bytes) -> int:
    if image[0]:
        raise NoAnswer("The endless background ends up lit, so the lit pixels cannot be counted.")
    return image.count(1)


def images(scan: Scan, steps: int) -> Iterator[bytes]:
    """The image at first and after each step, in a margin whose outer ring it never reaches."""
    margin = steps + 1
    width = len(scan.rows[0]) + 2 * margin
    PIXELS.check(width * (len(scan.rows) + 2 * margin))
    blank = "." * width * margin
    start = (blank + "".join(row.center(width, ".") for row in scan.rows) + blank).encode()
    with Memory() as memory:
        rule = memory.array(U8, scan.rule.encode().translate(BITS))
        old, new = memory.array(U8, start.translate(BITS)), memory.zeros(U8, len(start))
        yield bytes(old[:])
        for _ in tracked(range(steps)):
            enhance(rule, old, new, width)
            old, new = new, old
            yield bytes(old[:])


@kernel
def enhance(rule: U8, old: U8, new: U8, width: int) -> None:
    """The window runs on from each row into the next, where all that it meets is background."""
    window = 511 * old[0]
    for cell in range(width + 1):
        new[cell] = new[-1 - cell] = rule[window]
    for cell in range(width + 1, len(old) - width - 1):
        column = old[cell + 1 - width] << 6 | old[cell + 1] << 3 | old[cell + 1 + width]
        window = (window << 1 & 0b110_110_110) | column
        new[cell] = rule[window]
