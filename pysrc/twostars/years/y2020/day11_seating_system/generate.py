"""Blocks of seats between ragged aisles. Seats are taken out until both parts come to rest."""

from collections import deque
from math import isqrt
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.bitboard import Board, indices
from twostars.making import lines

from .meta import META
from .solution import rounds


def generate(rng: Random, size: int, rare: bool) -> str:
    side = isqrt(size)
    height = side + rng.randint(-(side // 20), side // 20 + (side > 3))
    width = max(1, size // height)
    aisles, cross_aisles = _aisles(rng, width), _aisles(rng, height)
    gaps = 0.04 if side > 20 else 0.15
    along = [0.85 if x in aisles else gaps for x in range(width)]
    grid = [
        [
            "." if rng.random() < chance else "#" if rare and rng.random() < 0.3 else "L"
            for chance in ([0.68] * width if y in cross_aisles else along)
        ]
        for y in range(height)
    ]
    grid[0][0] = "L"
    while restless := indices(_restless(rows := list(map("".join, grid)))):
        for bit in rng.sample(restless, 1 + len(restless) // 30):
            grid[bit // (width + 1)][bit % (width + 1)] = "."
    return lines(rows)


def rarity(rows: list[str]) -> str | None:
    return "seats that are taken at the start" if any("#" in row for row in rows) else None


def _aisles(rng: Random, length: int) -> set[int]:
    places, place = set(), rng.randint(min(4, length // 3), 9)
    while place < length - 1:
        places.add(place)
        place += rng.randint(5, 10)
    return places


def _restless(rows: list[str]) -> Board:
    """The seats that change for ever, in the first part that has any."""
    for part in META.parts:
        latest: deque[Board] = deque(maxlen=2)
        try:
            latest.extend(rounds(rows, META.defaults(part)["tolerance"], part == 2))
        except NoAnswer:
            return latest[0] ^ latest[1]
    return 0
