"""Amphipod: find the order of moves, then play it to add up the energy."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import InputError
from twostars.text import Text

from .search import ENERGY, SPOTS, best_order

KINDS = "ABCD"
FOLDED = ["DCBA", "DBAC"]
Place = tuple[int, int]  # the hallway has y = 0


class Move(NamedTuple):
    kind: str
    start: Place
    end: Place

    @property
    def steps(self) -> int:
        return abs(self.start[0] - self.end[0]) + self.start[1] + self.end[1]

    @property
    def energy(self) -> int:
        return self.steps * ENERGY[KINDS.index(self.kind)]


def parse(text: Text) -> list[str]:
    text.match(0, "#{13}", "a wall of 13 #")
    text.match(1, r"#\.{11}#", "an empty hallway of 11 spaces")
    row = "#+([A-D])#([A-D])#([A-D])#([A-D])#+"
    rows = ["".join(text.match(index, row, "four amphipods from A to D")) for index in (2, 3)]
    text.match(4, "#{9,13}", "the bottom wall (part 2 adds its own rows)")
    text.ends_after(5)
    for kind in KINDS:
        if (count := "".join(rows).count(kind)) != 2:
            raise InputError(f"Expected two amphipods of kind {kind}, but found {count}.")
    return rows


def part1(rows: list[str]) -> int:
    return sum(move.energy for move in moves(rows))


def part2(rows: list[str], *, unfolded: int) -> int:
    return part1(unfold(rows, unfolded))


def unfold(rows: list[str], count: int) -> list[str]:
    return [rows[0], *FOLDED[:count], rows[1]]


def places(rows: list[str]) -> dict[Place, str]:
    return {(2 + 2 * x, y): kind for y, row in enumerate(rows, 1) for x, kind in enumerate(row)}


def moves(rows: list[str]) -> Iterator[Move]:
    """The cheapest way. A walk from room to room is two moves, with a pause on the way."""
    taken = places(rows)
    for room, spot in best_order([list(map(KINDS.index, column)) for column in zip(*rows)]):
        door, hallway = 2 + 2 * room, (SPOTS[spot], 0)
        top = min((y for x, y in taken if x == door), default=len(rows) + 1)
        start, end = (hallway, (door, top - 1)) if hallway in taken else ((door, top), hallway)
        taken[end] = taken.pop(start)
        yield Move(taken[end], start, end)
