"""Binary Boarding: a pass is its seat ID in binary, with B and R for 1."""

from twostars.lib.idioms import the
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
    several = f"{len(free)} free seats lie between two taken ones. Are some passes missing?"
    return the(free, "No free seat lies between two taken ones.", several)
