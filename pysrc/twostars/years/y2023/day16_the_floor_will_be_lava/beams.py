"""The rules to the letter: a beam is a tile and a heading, and a search visits each once."""

from collections.abc import Iterator

from twostars.lib.grids import OUTSIDE, Grid
from twostars.lib.search import Step, breadth_first

from .solution import Beam


def turns(floor: Grid) -> dict[tuple[str, int], list[int]]:
    """The steps out of a tile, by the step into it, where the beam does not go straight on."""
    north, east, south, west = floor.sides
    return {
        **{("/", into): [out] for into, out in zip(floor.sides, (east, north, west, south))},
        **{("\\", into): [out] for into, out in zip(floor.sides, (west, south, east, north))},
        **{("|", into): [north, south] for into in (east, west)},
        **{("-", into): [east, west] for into in (north, south)},
    }


def spread(floor: Grid, entry: Beam) -> Iterator[Step[Beam]]:
    ways = turns(floor)

    def onward(beam: Beam) -> list[Beam]:
        at, step = beam
        steps = ways.get((floor[at], step), [step])
        return [(at + out, out) for out in steps if floor[at + out] != OUTSIDE]

    return breadth_first([entry], onward)


def lit_by(floor: Grid, entry: Beam) -> int:
    return len({step.state[0] for step in spread(floor, entry)})
