"""What each place would see; then the laser going round."""

from functools import partial

from twostars.frames import Dots, Frame, Legend, Line, Trace, path
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.lib.points import Point
from twostars.words import plural

from .solution import in_sight, part2, rays, shots, stations

LEGEND: Legend = {
    ".": ("space", "empty"),
    "#": ("hidden", "dim"),
    "o": ("in sight", "blue"),
    "X": ("the station", "gold"),
}


def trace(belt: Grid, part: int, *, shot: int = 0) -> Trace:
    return _survey(belt) if part == 1 else _sweep(belt, shot)


def _survey(belt: Grid) -> Trace:
    def view(station: Point, remark: str) -> Frame:
        seen = [belt.cell(line[0]) for line in rays(belt, station)]
        panels = chart("The belt", belt, LEGEND, {"o": seen, "X": [belt.cell(station)]})
        return Frame(
            f"A station at {station} sees {plural(len(seen), 'asteroid')}{remark}.", panels
        )

    counts, most = in_sight(belt), -1
    for index, (point, count) in enumerate(counts.items()):
        if count > most or not index % (1 + len(counts) // 60):
            yield partial(view, point, ", the most so far" if count > most else "")
        most = max(most, count)
    yield view(max(counts, key=counts.__getitem__), ", the most of all")._replace(answer=most)


def _sweep(belt: Grid, shot: int) -> Trace:
    answer, station = part2(belt, shot=shot), stations(belt)[0]
    order = shots(rays(belt, station))

    def fired(number: int, remark: str = "") -> Frame:
        hit = order[number - 1]
        dots = [
            Dots(order[: number - 1][-1_000:], "dim", "gone"),
            Dots(order[number:][:2_000], "blue", "asteroids"),
            Dots([station], "gold", "the station"),
            Dots([hit], "hot", "hit"),
        ]
        bounds = 0, 0, belt.width - 1, belt.height - 1
        panel = path("The laser", [Line([station, hit], "hot")], dots, bounds=bounds, ruled=False)
        return Frame(f"Shot {number:,} hits the asteroid at {hit}{remark}.", [panel])

    yield from (partial(fired, number) for number in range(1, shot))
    yield fired(shot, f", which gives {answer:,}")._replace(answer=answer)
