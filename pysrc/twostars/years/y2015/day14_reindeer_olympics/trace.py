"""The field behind its leader, and the standings."""

from collections.abc import Iterable
from itertools import repeat

from twostars.frames import Dots, Item, Line, Panel, Trace, path, table
from twostars.frames.stories import evolution
from twostars.progress import counted
from twostars.words import brief, clipped, listed, plural

from .solution import Reindeer, scores

LANES = 12
State = tuple[int, list[int]]  # the second, and the points


def trace(herd: list[Reindeer], part: int, *, seconds: int) -> Trace:
    points: Iterable[list[int]] = scores(herd, seconds) if part == 2 else repeat([])
    names = [clipped(deer.name, 12) for deer in herd]
    stride = max(1, *(deer.speed * min(deer.flight, seconds) for deer in herd))

    def distances(state: State) -> list[int]:
        return [deer.distance(state[0]) for deer in herd]

    def ahead(values: list[int]) -> str:
        best = max(values)
        return clipped(listed(name for name, value in zip(names, values) if value == best), 60)

    def picture(state: State) -> list[Panel]:
        far = distances(state)
        lead = max(far)
        spots = [(max(-16, 8 * (km - lead) / stride), lane) for lane, km in enumerate(far[:LANES])]
        lanes = [Line([(-16, y), (x, y)], "blue" if x else "hot") for x, y in spots]
        rows: list[list[Item]] = [
            [
                names[n],
                (brief(km), "hot" if km == lead else "plain"),
                *map(brief, state[1][n : n + 1]),
            ]
            for n, km in enumerate(far[:LANES])
        ]
        field = Dots(spots, "plain", names=names[:LANES])
        bounds = -16, -1, 4, len(spots)
        return [
            path("The front of the field", lanes, [field], bounds=bounds, ruled=False),
            table("Standings", ["Reindeer", "km", "Points"][: part + 1], rows),
        ]

    def caption(_: int, state: State) -> str:
        return f"In the lead after {plural(state[0], 'second')}: {ahead(distances(state))}."

    def ending(state: State) -> tuple[str, int]:
        values = distances(state) if part == 1 else state[1]
        amount = f"{brief(max(values))} km" if part == 1 else plural(max(values), "point")
        return f"The race goes to {ahead(values)}, with {amount}.", max(values)

    return evolution(counted(enumerate(points, 1), seconds), picture, caption, ending)
