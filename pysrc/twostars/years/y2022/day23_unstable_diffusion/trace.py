"""The elves spreading out, within the least rectangle that holds them."""

from itertools import islice

from twostars.frames import Legend, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import Grove, groves, part2

LEGEND: Legend = {".": ("ground", "empty"), "#": ("elf", "green"), "@": ("just moved", "hot")}


def trace(scan: Grid, part: int, *, rounds: int = 0) -> Trace:
    final = rounds if part == 1 else part2(scan)

    def caption(number: int, grove: Grove) -> str:
        if not number:
            return f"The scan shows {plural(scan.count('#'), 'elf', 'elves')}."
        first = ("north", "south", "west", "east")[(number - 1) % 4]
        moved = plural(grove.arrived.bit_count(), "elf moves", "elves move")
        return f"Round {number:,}, looking {first} first: {moved}."

    def ending(grove: Grove) -> tuple[str, int]:
        if part == 2:
            return f"Round {final:,} is the first in which no elf moves.", final
        empty = "".join(grove.rows()).count(".")
        return f"The rectangle round the elves has {plural(empty, 'empty tile')}.", empty

    return evolution(
        islice(groves(scan), final + 1),
        lambda grove: chart("The grove", Grid(grove.rows()), LEGEND),
        caption,
        ending,
    )
