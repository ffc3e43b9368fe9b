"""The search spreading over the city's heat map, and then the route, run by run."""

from functools import partial
from itertools import pairwise

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.kernel import Memory
from twostars.lib.grids import Cell, Grid
from twostars.lib.idioms import sign
from twostars.words import plural

from .runs import search

LEGEND: Legend = {
    **dict.fromkeys("0123", ("loses up to 3", "empty")),
    **dict.fromkeys("456", ("4 to 6", "dim")),
    **dict.fromkeys("789", ("7 to 9", "plain")),
    "#": ("reached", "blue"),
    "@": ("just reached", "green"),
    **dict.fromkeys("^>v<", ("the route", "hot")),
}
WAVES = 40


def trace(city: Grid, part: int, *, shortest: int, longest: int) -> Trace:
    with Memory() as memory:
        found, goal = search(memory, city, shortest, longest)
        losses, before = found.losses[:], found.before[:]
    answer, least = losses[goal], list(map(min, losses[::2], losses[1::2]))
    band = 1 + answer // WAVES

    def spreading(most: int) -> Frame:
        reached = [cell for cell, loss in enumerate(least) if loss <= most]
        marks = {"#": reached, "@": [cell for cell in reached if least[cell] > most - band]}
        caption = f"For a loss of up to {most:,}, a run can end on {plural(len(reached), 'block')}."
        return Frame(caption, chart("The city", city, LEGEND, marks, letters=True))

    def driven(caption: str, at: Cell, answer: int | None = None) -> Frame:
        return Frame(
            caption, chart("The city", city, LEGEND, arrows, focus=at, letters=True), answer
        )

    for most in range(0, answer, band):
        yield partial(spreading, most)
    route = [goal]
    while before[route[-1]]:
        route.append(before[route[-1]])
    arrows: dict[str, list[Cell]] = {arrow: [] for arrow in "^>v<"}
    for start, end in pairwise(reversed(route)):
        step = sign(end - start) * (city.stride if start & 1 else 1)
        run = range(start // 2, end // 2, step)
        side = city.sides.index(step)
        arrows["^>v<"[side]] += run
        way = f"{plural(len(run), 'block')} {('north', 'east', 'south', 'west')[side]}"
        yield partial(driven, f"The best route goes {way}, and has lost {losses[end]:,}.", end // 2)
    yield driven(f"The crucible reaches the factory with a loss of {answer:,}.", goal // 2, answer)
