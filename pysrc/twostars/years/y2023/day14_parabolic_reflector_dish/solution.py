"""Parabolic Reflector Dish: the rocks soon repeat a layout, and then go round and round."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.bitboard import Board, from_rows
from twostars.lib.cycles import Cycle, orbit, until_repeat
from twostars.lib.idioms import last
from twostars.text import Text

from .meta import CELLS, SPINS


class Platform(NamedTuple):
    rocks: Board  # the round ones
    floor: Board  # every cell without a cube
    width: int
    height: int

    @property
    def stride(self) -> int:
        return self.width + 1

    @property
    def tilts(self) -> dict[str, int]:
        """Those of a spin cycle, each with the bits that a rock moves by."""
        return {"north": -self.stride, "west": -1, "south": self.stride, "east": 1}


def parse(text: Text) -> Platform:
    rows = text.rows(".#O")
    width, height = len(rows[0]), len(rows)
    CELLS.check(width * height)
    return Platform(
        from_rows(rows, "O", width + 1), from_rows(rows, "O.", width + 1), width, height
    )


def part1(platform: Platform) -> int:
    return load(platform, last(rolling(platform, platform.rocks, platform.tilts["north"])))


def part2(platform: Platform, *, cycles: int) -> int:
    history, cycle = course(platform, cycles)
    return load(platform, history[twin(cycle, cycles)])


def course(platform: Platform, cycles: int) -> tuple[list[Board], Cycle | None]:
    """The layouts up to the last spin cycle, or to the first repeat if that comes sooner."""
    return until_repeat(SPINS.over(rocks for _, rocks in zip(range(cycles + 1), spins(platform))))


def twin(cycle: Cycle | None, spin: int) -> int:
    """The first spin that leaves the same layout."""
    return cycle.fold(spin)[1] if cycle else spin


def spins(platform: Platform) -> Iterator[Board]:
    """The rocks at first, and after each spin cycle."""

    def spin(rocks: Board) -> Board:
        for step in platform.tilts.values():
            rocks = last(rolling(platform, rocks, step))
        return rocks

    return orbit(platform.rocks, spin)


def rolling(platform: Platform, rocks: Board, step: int) -> Iterator[Board]:
    """The rocks, and again each time that all with a free cell ahead have moved into it."""
    floor, bits = platform.floor, abs(step)
    while True:
        yield rocks
        arriving = (rocks << bits if step > 0 else rocks >> bits) & (floor ^ rocks)
        if not arriving:
            return
        rocks ^= arriving | (arriving >> bits if step > 0 else arriving << bits)


def load(platform: Platform, rocks: Board) -> int:
    """A rock counts once for its own row, and once for each row below."""
    rows = range(1, platform.height + 1)
    return sum((rocks & (1 << row * platform.stride) - 1).bit_count() for row in rows)
