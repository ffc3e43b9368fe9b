"""The garden as a patchwork that is priced region by region, beside each region's own fence."""

from functools import partial

from twostars.frames import Dots, Frame, Legend, Line, Panel, Tone, Trace, path
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.lib.points import SIDES
from twostars.words import plural

from .solution import Region, regions, sides

PATCHES: dict[str, Tone] = {"1": "blue", "2": "green", "3": "violet", "4": "gold", "5": "plain"}
LEGEND: Legend = {
    ".": ("still to price", "empty"),
    **{mark: ("priced", tone) for mark, tone in PATCHES.items()},
    "@": ("this region", "hot"),
}
MOST_FENCES = 400  # that are drawn


def trace(garden: Grid, part: int) -> Trace:
    canvas = list(Grid.filled(garden.width, garden.height))

    def frame(caption: str, region: Region) -> Frame:
        whole = chart("The garden", garden.with_cells("".join(canvas)), LEGEND, {"@": region.plots})
        return Frame(caption, [*whole, _fence(garden, region, part)])

    total = 0
    unit = ("piece of fence", "pieces of fence") if part == 1 else ("side", "sides")
    for region in regions(garden):
        plots, fences = region
        length = len(fences) if part == 1 else sides(garden, fences)
        total += len(plots) * length
        beside = [canvas[plot + step] for plot, step in fences]
        mark = min(PATCHES, key=beside.count)
        for plot in plots:
            canvas[plot] = mark
        caption = (
            f"This region of {garden[plots[0]]} costs {len(plots) * length:,}: "
            f"{plural(len(plots), 'plot')} × {plural(length, *unit)}. "
            f"The sum so far is {total:,}."
        )
        yield partial(frame, caption, region)
    whole = chart("The garden", garden.with_cells("".join(canvas)), LEGEND)
    yield Frame(f"All the fences cost {total:,}.", whole, total)


def _fence(garden: Grid, region: Region, part: int) -> Panel:
    """Each piece runs clockwise round its plot. A side ends where no piece carries it on."""
    pieces, corners = [], []
    for plot, step in sorted(region.fences)[:MOST_FENCES]:
        out = SIDES[garden.sides.index(step)]
        along = out.turned(1)
        middle = 2 * garden.point(plot) + out + (1, 1)
        ends = [(x // 2, y // 2) for x, y in (middle - along, middle + along)]
        pieces.append(Line(ends, "hot"))
        if (plot + garden.step(along), step) not in region.fences:
            corners.append(ends[1])
    dots = [Dots(corners, "blue", "the end of a side")] if part == 2 else []
    partly = " (in part)" * (len(region.fences) > MOST_FENCES)
    return path(f"Its fence{partly}", pieces, dots, ruled=len(region.plots) > 8)
