"""Subterranean Sustainability: once the row's shape repeats, it only slides along.

Nothing is assumed about when it repeats, its period or its drift. A row that does not repeat is
left to `blocks.py`.
"""

from collections.abc import Iterator

from twostars.lib.cycles import Cycle, until_repeat
from twostars.progress import report, share
from twostars.text import Text

from .blocks import leap
from .meta import POTS
from .rows import Row, Tunnel, check_finite, growth, neighbourhood, pot_sum

MOST_ROWS, MOST_KEPT = 20_000, 50_000_000  # generations, and pots in all, to look for a repeat in


def parse(text: Text) -> Tunnel:
    """A rule that is left out gives no plant."""
    [pots] = text.match(0, r"(?:initial state ?:? ?)?([.#]+)", "a row such as “initial state: #.#”")
    POTS.check(len(pots))
    rule = r"([.#]{5}) ?[-=]> ?([.#])", "a rule such as “.##.# => #”"
    text.match(1, *rule)
    results: dict[int, str] = {}
    for index, (pattern, result) in enumerate(text[1:].records(*rule), 1):
        if results.setdefault(neighbourhood(pattern), result) != result:
            raise text.error(index, f"An earlier rule for {pattern} gives the opposite result.")
    return Tunnel(pots, tuple(results.get(near) == "#" for near in range(32)), len(results))


def part1(tunnel: Tunnel, *, generations: int) -> int:
    return part2(tunnel, generations=generations)


def part2(tunnel: Tunnel, *, generations: int) -> int:
    check_finite(tunnel.rules, generations)
    with share(0, 0.5):
        history, cycle = search(tunnel, generations)
    if row := row_at(generations, history, cycle):
        return pot_sum(row)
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
