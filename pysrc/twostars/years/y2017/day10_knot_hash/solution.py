"""Knot Hash: part 1 reads the line as numbers, and part 2 as characters."""

from twostars.errors import InputError, NoAnswer
from twostars.text import Text
from twostars.words import brief, quoted
from twostars.years.y2017.knot.hashing import digests, knotted

from .meta import CHARACTERS


def parse(text: Text) -> str:
    """Any line of ASCII, with its inner spaces as they are, since part 2 hashes them."""
    text.ends_after(1)
    line = text.pasted[text.numbers[0] - 1].strip()
    CHARACTERS.check(len(line))
    if not line.isascii():
        raise text.expected(0, "ASCII", next(c for c in line if not c.isascii()))
    return line


def part1(line: str, *, marks: int) -> int:
    first, second, *_ = knotted(marks, as_numbers(line, marks), rounds=1)
    return first * second


def part2(line: str) -> str:
    return digests([line])[0].hex()


def as_numbers(line: str, marks: int) -> list[int]:
    words = [word.strip() for word in line.split(",")]
    for number, word in enumerate(words, 1):
        if not word.isdigit():
            raise InputError(f"Expected a number as length {number:,}, but found {quoted(word)}.")
        if int(word) > marks:
            raise NoAnswer(f"The length {brief(int(word))} is more than the {marks} marks.")
    return list(map(int, words))
