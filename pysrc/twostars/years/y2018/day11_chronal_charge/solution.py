"""Chronal Charge: a summed-area table gives any square's total in four lookups.

A square is made of four of about half its size, so the best totals of small sizes put a ceiling on
those of large ones. A size is skipped only where that proves that it cannot win or tie.
"""

from collections.abc import Iterable, Iterator

from twostars.errors import NoAnswer
from twostars.kernel import I32, Memory
from twostars.progress import report, share
from twostars.text import Text, lone_number

from .squares import STRONGEST, WEAKEST, Best, best_of, summed_areas


def parse(text: Text) -> int:
    return int(lone_number.digits(text, "a serial number, such as 1234"))


def part1(serial: int, *, side: int, square: int) -> str:
    check_fit(square, side)
    with Memory() as memory:
        table = summed_areas(memory, serial, side)
        return written(winner([best_of(table, side, square)]), 1)


def part2(serial: int, *, side: int) -> str:
    with Memory() as memory:
        with share(0, 0.1):
            table = summed_areas(memory, serial, side)
        with share(0.1, 1):
            return written(winner(best for _, best in survey(table, side) if best), 2)


def survey(table: I32, side: int) -> Iterator[tuple[int, Best | None]]:
    """For each size from 1 up, a ceiling on its totals, and its best square unless ruled out."""
    ceilings, record = [0], WEAKEST
    for size in range(1, side + 1):
        ceiling = ceilings[-1] + STRONGEST * (2 * size - 1)  # one more row and column
        if size > 1:  # four quarters; if the size is odd, the two larger share the middle cell
            quarters = 2 * ceilings[size // 2] + 2 * ceilings[(size + 1) // 2]
            ceiling = min(ceiling, quarters - WEAKEST * (size % 2))
        best = best_of(table, side, size) if ceiling >= record else None
        if best:
            ceiling, record = best.total, max(record, best.total)
        ceilings.append(ceiling)
        yield ceiling, best
        report(size, side)


def winner(bests: Iterable[Best]) -> Best:
    """The one square with the greatest total."""
    ranked = sorted(bests, key=lambda best: -best.total)
    first = ranked[0]
    if (ties := sum(best.ties for best in ranked if best.total == first.total)) > 1:
        raise NoAnswer(
            f"No square is the strongest: {ties:,} tie with a total power of {first.total:,}. "
            f"One of them is the {first.size}×{first.size} square at {first.x},{first.y}."
        )
    return first


def written(best: Best, part: int) -> str:
    return f"{best.x},{best.y}" if part == 1 else f"{best.x},{best.y},{best.size}"


def check_fit(square: int, side: int) -> None:
    if square > side:
        raise NoAnswer(f"A square of side {square:,} does not fit in a grid of side {side:,}.")
