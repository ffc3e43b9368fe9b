import re

from twostars.spec import mistake

from .meta import WORDS
from .solution import DIGIT, DIGIT_OR_WORD, VALUES, part1


@mistake(part=1)
def lone_digit_used_once(lines: list[str]) -> int:
    """You get this if a line's only digit is used once. It is both the first and the last."""
    found = [re.findall(DIGIT, line) for line in lines]
    return part1(lines) - sum(10 * int(digits[0]) for digits in found if len(digits) == 1)


@mistake(part=2)
def words_never_overlap(lines: list[str]) -> int:
    """You get this if a letter can serve only one word. The last digit of “twone” is 1."""
    found = [re.findall(DIGIT_OR_WORD, line) for line in lines]
    return sum(10 * VALUES[digits[0]] + VALUES[digits[-1]] for digits in found)


@mistake(part=2)
def words_replaced_in_turn(lines: list[str]) -> int:
    """You get this if you replace “one”, then “two”, and so on. That spoils “eightwo”."""
    for word in WORDS:
        lines = [line.replace(word, str(VALUES[word])) for line in lines]
    return part1(lines)
