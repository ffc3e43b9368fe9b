"""The search, running down the hill from its top until it meets a start."""

from string import ascii_lowercase

from twostars.frames import Legend, Trace
from twostars.frames.stories import flood
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import NO_WAY, STARTS, descent, heights_of

LEGEND: Legend = {
    "a": ("a", "empty"),
    **dict.fromkeys(ascii_lowercase[1:8], ("b to h", "dim")),
    **dict.fromkeys(ascii_lowercase[8:17], ("i to q", "plain")),
    **dict.fromkeys(ascii_lowercase[17:], ("r to z", "solid")),
    **dict.fromkeys("SE", ("S and E", "gold")),
}


def trace(hill: Grid, part: int) -> Trace:
    start = "S" if part == 1 else "the best square of height a"
    return flood(
        "The hill",
        hill,
        LEGEND,
        descent(hill, heights_of(hill)),
        lambda end: (f"From {start}, the climb takes {plural(end.cost, 'step')}.", end.cost),
        until=lambda cell: hill[cell] in STARTS[part],
        failure=NO_WAY,
    )
