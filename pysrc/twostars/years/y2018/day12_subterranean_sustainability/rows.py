"""The row as one big integer, trimmed to its outermost plants, generation after generation."""

from collections.abc import Iterator
from itertools import compress
from operator import xor
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.bitboard import from_rows, indices

Rules = tuple[bool, ...]  # whether each neighbourhood gives a plant; its leftmost pot is bit 0


class Tunnel(NamedTuple):
    pots: str
    rules: Rules
    listed: int  # how many of the rules the input spells out


class Row(NamedTuple):
    """Bit i of `shape` is set where pot `first` + i differs from the pots far away."""

    shape: int
    first: int = 0
    overgrown: bool = False  # the pots far away have plants


def growth(tunnel: Tunnel) -> Iterator[Row]:
    """Each generation in turn."""
    rules, shape, first, overgrown = tunnel.rules, from_rows([tunnel.pots], "#", 0), 0, False
    # What differs from the pots far away next time, given what differs from them now.
    differs = [[rules[near ^ far] != rules[far] for near in range(32)] for far in (0, 31)]
    while True:
        blanks = (shape & -shape).bit_length() - 1 if shape else 0
        shape, first = shape >> blanks, first + blanks
        yield Row(shape, first, overgrown)
        groups = [(1 << shape.bit_length() + 4) - 1]
        for plants in (shape << 4, shape << 3, shape << 2, shape << 1, shape):
            planted = [pots & plants for pots in groups]  # split each group by one more neighbour
            groups = [*map(xor, groups, planted), *planted]
        shape, first = sum(compress(groups, differs[overgrown])), first - 2
        overgrown = rules[31 * overgrown]


def pot_sum(row: Row) -> int:
    return sum(indices(row.shape)) + row.first * row.shape.bit_count()


def neighbourhood(pattern: str) -> int:
    return int(pattern[::-1].replace(".", "0").replace("#", "1"), 2)


def written(near: int) -> str:
    return "".join(".#"[near >> bit & 1] for bit in range(5))


def check_finite(rules: Rules, generations: int) -> None:
    """If empty pots sprout, the far ones are empty again only if full ones then die."""
    if rules[0] and generations and (rules[31] or generations % 2):
        raise NoAnswer(
            f"The rule “..... => #” leaves generation {generations:,} with plants without end "
            "in both directions, so their pots have no sum."
        )
