"""The best tour, a key at a time, with the doors that each one opens."""

from itertools import pairwise

from twostars.frames import Frame, Item, Legend, Panel, Trace, cells
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .approaches import new_keys
from .routes import DOORS, KEYS
from .search import shortest_tour
from .solution import divided, undivided

LEGEND: Legend = {
    "#": ("wall", "dim"),
    ".": ("tunnel", "empty"),
    ":": ("walked before", "blue"),
    "*": ("this walk", "violet"),
    "@": ("a robot", "hot"),
    **dict.fromkeys(KEYS, ("a key", "gold")),
    **dict.fromkeys(DOORS, ("a locked door", "bad")),
}


def trace(vault: Grid, part: int) -> Trace:
    vault = undivided(vault) if part == 1 else divided(vault)
    stops, states = shortest_tour(vault)
    order, trail = "", set(vault.cells("@"))

    def picture(robots: list[Cell], way: list[Cell], focus: Cell) -> list[Panel]:
        opened = vault.cells(order.upper()) if order else []
        marks = {".": opened, ":": trail, "*": way, "@": robots}
        *whole, close = chart("The vault", vault, LEGEND, marks, focus=focus)
        marked = ((x, y, c) for y, row in enumerate(close["rows"]) for x, c in enumerate(row))
        close["labels"] = [(x, y, c) for x, y, c in marked if c.isalpha()]
        held: list[Item] = [(key, "gold") for key in order]
        return [*whole, close, cells("Keys, in the order of fetching", held or [("none", "dim")])]

    end = vault.find("@")
    caption = f"The search compares {plural(states, 'state')} of keys and places to find this tour."
    yield Frame(caption, picture(stops[0][1], [], end))
    for (_, before), (steps, robots) in pairwise(stops):
        start, end = next((old, new) for old, new in zip(before, robots) if old != new)
        held = sum(KEYS[key] for key in order)
        way = next(step for step in new_keys(vault, start, held) if step.state == end).route()
        order += vault[end]
        caption = f"Key {vault[end]} is {plural(len(way) - 1, 'step')} on: {steps:,} so far."
        yield Frame(caption, picture(robots, way, end))
        trail.update(way)
    steps, robots = stops[-1]
    yield Frame(
        f"All keys are held after {plural(steps, 'step')}.", picture(robots, [], end), steps
    )
