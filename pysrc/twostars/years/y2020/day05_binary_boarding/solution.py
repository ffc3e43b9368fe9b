"""Binary Boarding: a pass is its seat ID in binary, with B and R for 1.

The row times 8 plus the column only puts the two numbers' bits side by side. Assumes nothing of
the list: seats may repeat, and wider gaps are not mistaken for the free seat.
"""

from twostars.errors import NoAnswer
from twostars.text import Text

Passes = list[str]


def parse(text: Text) -> Passes:
    text.records(r"[FB]{7}[LR]{3}", "a boarding pass: seven of F or B, then three of L or R")
    return list(text.lines)


def part1(passes: Passes) -> int:
    return max(seat_ids(passes))


def part2(passes: Passes) -> int:
    taken = set(seat_ids(passes))
    return only([seat + 1 for seat in taken if seat + 1 not in taken and seat + 2 in taken])


def seat_ids(passes: Passes) -> list[int]:
    binary = " ".join(passes).translate(str.maketrans("FBLR", "0101"))
    return [int(bits, 2) for bits in binary.split()]


def only(free: list[int]) -> int:
    """The one free seat between two taken ones."""
    if not free:
        raise NoAnswer("No free seat lies between two taken ones.")
    if len(free) > 1:
        first, second, *_ = sorted(free)
        raise NoAnswer(
            f"{len(free)} free seats lie between two taken ones, starting with {first} and "
            f"{second}. Are some passes missing?"
        )
    return free[0]
