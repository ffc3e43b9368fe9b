"""The best route of each length, drawn over the places, which stand in a circle."""

from math import cos, sin, tau

from twostars.frames import Dots, Item, Line, Panel, Tone, Trace, path
from twostars.frames.ledgers import Ledger
from twostars.lib.tours import Route
from twostars.words import brief, clipped, plural

from .solution import Atlas, best, routes


def trace(atlas: Atlas, part: int) -> Trace:
    sign, word = (1, "shortest") if part == 1 else (-1, "longest")
    names = [clipped(name, 14) for name in atlas.names]
    angles = [tau * index / len(names) for index in range(len(names))]
    spots = [(round(sin(angle), 3), round(-cos(angle), 3)) for angle in angles]
    ledger = Ledger("Routes, by their places", "Places", "Routes kept", word.capitalize())

    def drawn(route: Route, tone: Tone) -> Panel:
        way = Line([spots[place] for place in route.places], tone, f"the {word} route")
        places = Dots(spots, "blue", names=names)
        return path("The places", [way], [places], bounds=(-1.6, -1.1, 1.6, 1.1), ruled=False)

    for count, found in enumerate(routes(atlas, sign), 1):
        route = best(found)
        length = sign * route.cost
        ends = f"from {names[route.places[0]]} to {names[route.places[-1]]}"
        if count > 1:
            caption = f"The {word} route through {plural(count, 'place')} runs {ends}."
            row: list[Item] = [count, f"{len(found):,}", brief(length)]
            yield ledger.step(caption, row, lambda: drawn(route, "hot"))  # noqa: B023
    closing = f"The {word} route through them all is {brief(length)} long."
    yield ledger.end(closing, length, lambda: drawn(route, "gold"))
