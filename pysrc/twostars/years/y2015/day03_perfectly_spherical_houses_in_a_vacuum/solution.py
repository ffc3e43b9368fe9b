"""Perfectly Spherical Houses in a Vacuum: a house is the sum of the moves that lead to it."""

from itertools import accumulate

from twostars.text import Text

STEPS = {"^": -1j, ">": 1 + 0j, "v": 1j, "<": -1 + 0j}


def parse(text: Text) -> str:
    return text.characters("^>v<")


def part1(moves: str) -> int:
    return len(set(route(moves)))


def part2(moves: str) -> int:
    return len({*route(moves[::2]), *route(moves[1::2])})


def route(moves: str) -> list[complex]:
    """The house at the start, and after each move."""
    return list(accumulate(map(STEPS.__getitem__, moves), initial=0j))
