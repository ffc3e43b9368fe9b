"""The ways to hold each volume, as the containers are taken in."""

from twostars.frames import Dots, Item, Line, Panel, Trace, cells, series, window
from twostars.frames.stories import evolution
from twostars.words import brief, plural

from .solution import Ways, exactly, tables

State = tuple[int, dict[int, Ways]]  # the container's index, and the table


def trace(sizes: list[int], part: int, *, litres: int) -> Trace:
    if part == 2:
        exactly(sizes, litres)

    def count(ways: Ways | None) -> int:
        return 0 if not ways else ways.every if part == 1 else ways.with_fewest

    def picture(state: State) -> list[Panel]:
        index, table = state
        scale = 10 ** max(0, len(str(max(map(count, table.values())))) - 12)
        volumes = range(litres, -1, -(1 + litres // 300))
        bars = [(volume, count(table.get(volume)) // scale) for volume in reversed(volumes)]
        axes = "litres", "ways" if scale == 1 else f"ways, in units of {brief(scale)}"
        title = "Ways to hold each volume" + " in the fewest containers" * (part == 2)
        goal = Dots(bars[-1:], "gold", "the eggnog")
        shelf: list[Item] = [
            (brief(sizes[n]), "hot" if n == index else "blue" if n < index else "plain")
            for n in window(len(sizes), index, 20)
        ]
        return [
            series(title, [Line(bars, "blue")], [goal], axes=axes, bars=True),
            cells("Containers", shelf, key={"blue": "taken in", "hot": "the latest"}),
        ]

    def result(state: State) -> str:
        ways = state[1].get(litres)
        few = f" in {plural(ways.fewest, 'container')}, the fewest" if ways and part == 2 else ""
        return f"{plural(count(ways), 'way')} to hold {plural(litres, 'litre')}{few}"

    return evolution(
        enumerate(tables(sizes, litres)),
        picture,
        lambda index, state: f"With container {index + 1:,}: {result(state)}.",
        lambda state: (f"In all: {result(state)}.", count(state[1].get(litres))),
    )
