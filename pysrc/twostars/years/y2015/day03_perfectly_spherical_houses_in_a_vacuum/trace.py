"""The houses with presents, by who came first."""

from collections.abc import Iterator

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import plotted
from twostars.words import plural

from .solution import route

NAMES = "Santa", "Robo-Santa"
WAYS = {"^": "north", ">": "east", "v": "south", "<": "west"}
LEGEND: Legend = {
    ".": ("no present", "empty"),
    "0": ("Santa came first", "blue"),
    "@": ("here now", "hot"),
}


def trace(moves: str, part: int) -> Trace:
    routes = [[(int(z.real), int(z.imag)) for z in route(moves[n::part])] for n in range(part)]
    legend: Legend = LEGEND if part == 1 else {**LEGEND, "1": ("Robo-Santa came first", "green")}
    first, now = {(0, 0): 0}, [(0, 0)] * part

    def deliveries() -> Iterator[int]:
        yield 0
        for index in range(len(moves)):
            turn, who = divmod(index, part)
            now[who] = routes[who][turn + 1]
            first.setdefault(now[who], who)
            yield who

    def picture(who: int) -> list[Panel]:
        marks = {str(n): [house for house, by in first.items() if by == n] for n in range(part)}
        return [plotted("Houses", marks | {"@": now}, legend, focus=now[who])]

    def caption(number: int, who: int) -> str:
        if not number:
            return "The first present goes to the house at the start."
        move = f"Move {number:,}: {NAMES[who]} goes {WAYS[moves[number - 1]]}"
        return f"{move}. {len(first):,} houses have presents."

    return evolution(
        deliveries(),
        picture,
        caption,
        lambda _: (f"Presents reach {plural(len(first), 'house')}.", len(first)),
    )
