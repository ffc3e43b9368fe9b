"""Trebuchet?!: the first digit and the last are sought apart, since their words may overlap."""

import re
from string import ascii_lowercase, digits

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import quoted

from .meta import WORDS

VALUES = {digit: int(digit) for digit in digits} | {word: n for n, word in enumerate(WORDS, 1)}
DIGIT = "[0-9]"
DIGIT_OR_WORD = "|".join([DIGIT, *WORDS])


def parse(text: Text) -> list[str]:
    text.characters(ascii_lowercase + digits)
    text.check(text.lines, re.compile(DIGIT_OR_WORD).search, "a digit, or one spelled out")
    return text.lines


def part1(lines: list[str]) -> int:
    return sum(calibration(*ends(line, DIGIT)) for line in lines)


def part2(lines: list[str]) -> int:
    return sum(calibration(*ends(line, DIGIT_OR_WORD)) for line in lines)


def ends(line: str, digit: str) -> tuple[re.Match[str], re.Match[str]]:
    """The first digit and the last, each as group 1 of a match."""
    first, final = re.search(f"({digit})", line), re.match(f".*({digit})", line)
    if not first or not final:
        raise NoAnswer(f"The line {quoted(line)} has no digit, and words count only in part 2.")
    return first, final


def calibration(first: re.Match[str], final: re.Match[str]) -> int:
    return 10 * VALUES[first[1]] + VALUES[final[1]]
