"""Subterranean Sustainability: once the row's shape repeats, it only slides along.

The row is one big integer, trimmed to its outermost plants. Nothing is assumed about when it
repeats, its period or its drift, and a row that does not repeat is left to `blocks.py`.
"""

from collections.abc import Iterator
from itertools import compress
from operator import xor
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.lib.bitboard import from_rows, indices
from twostars.lib.cycles import Cycle, until_repeat
from twostars.progress import report, share
from twostars.text import Text

Rules = tuple[bool, ...]  # whether each neighbourhood gives a plant; its leftmost pot is bit 0
MOST_POTS = 100_000
MOST_ROWS, MOST_KEPT = 20_000, 50_000_000  # generations, and pots in all, to look for a repeat in


class Tunnel(NamedTuple):
    pots: str
    rules: Rules
    listed: int  # how many of the rules the input spells out


class Row(NamedTuple):
    """Bit i of `shape` is set where pot `first` + i differs from the pots far away."""

    shape: int
    first: int = 0
    overgrown: bool = False  # the pots far away have plants


def parse(text: Text) -> Tunnel:
    """A rule that is left out gives no plant."""
    [pots] = text.match(0, r"(?:initial state ?:? ?)?([.#]+)", "a row such as “initial state: #.#”")
    if len(pots) > MOST_POTS:
        raise TooLarge(f"The row has {len(pots):,} pots; the limit is {MOST_POTS:,}.")
    rule = r"([.#]{5}) ?[-=]> ?([.#])", "a rule such as “.##.# => #”"
    text.match(1, *rule)
    results: dict[int, str] = {}
    for index, (pattern, result) in enumerate(text[1:].records(*rule), 1):
        if results.setdefault(neighbourhood(pattern), result) != result:
            raise text.error(index, f"An earlier rule for {pattern} gives the opposite result.")
    return Tunnel(pots, tuple(results.get(near) == "#" for near in range(32)), len(results))


def part1(tunnel: Tunnel, *, generations: int = 20) -> int:
    return part2(tunnel, generations=generations)


def part2(tunnel: Tunnel, *, generations: int = 50_000_000_000) -> int:
    check_finite(tunnel.rules, generations)
    with share(0, 0.5):
        history, cycle = search(tunnel, generations)
    if row := row_at(generations, history, cycle):
        return pot_sum(row)
    from .blocks import leap  # real inputs never need it

    with share(0.5, 1):
        return leap(tunnel, generations=generations)


def search(tunnel: Tunnel, generations: int) -> tuple[list[Row], Cycle | None]:
    """The rows until a shape repeats, the last generation comes or too many have been kept."""

    def rows() -> Iterator[Row]:
        kept = 0
        for generation, row in zip(range(min(generations, MOST_ROWS) + 1), growth(tunnel)):
            yield row
            if (kept := kept + row.shape.bit_length()) > MOST_KEPT:
                return
            if generation % 32 == 31:
                report(max(kept, generation * MOST_KEPT // MOST_ROWS), MOST_KEPT)

    return until_repeat(rows(), lambda row: (row.shape, row.overgrown))


def row_at(generation: int, history: list[Row], cycle: Cycle | None) -> Row | None:
    if not cycle:
        return history[generation] if generation < len(history) else None
    laps, twin = cycle.fold(generation)
    drift = history[-1].first - history[cycle.start].first
    return history[twin]._replace(first=history[twin].first + laps * drift)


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


def check_finite(rules: Rules, generations: int) -> None:
    """If empty pots sprout, the far ones are empty again only if full ones then die."""
    if rules[0] and generations and (rules[31] or generations % 2):
        raise NoAnswer(
            f"The rule “..... => #” leaves generation {generations:,} with plants without end "
            "in both directions, so their pots have no sum."
        )
