"""The grid after each instruction. Of a large one, an even sample of the lights is drawn."""

from bisect import bisect_left
from collections.abc import Iterator

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.stories import evolution
from twostars.progress import tracked
from twostars.words import plural

from .approaches import EFFECTS
from .solution import Order, light

SHOWN = 100  # lights a side
STEPS = 0, 5, 15, 30  # the greatest brightness of each shade
LEGENDS: dict[int, Legend] = {
    1: {"0": ("off", "empty"), "1": ("on", "gold")},
    2: {
        "0": ("dark", "empty"),
        "1": ("1 to 5", "dim"),
        "2": ("6 to 15", "blue"),
        "3": ("16 to 30", "violet"),
        "4": ("brighter", "gold"),
    },
}


def trace(orders: list[Order], part: int) -> Trace:
    side = 1 + max(max(order[1:]) for order in orders)
    gap = -(-side // SHOWN)
    sample = range(0, side, gap)
    lights = [[0] * len(sample) for _ in sample]
    title = "The lights" if gap == 1 else f"The lights, one in {gap} each way"
    total = light(orders, dimmable=part == 2)

    def sampled(run: range) -> slice:
        return slice(bisect_left(sample, run.start), bisect_left(sample, run.stop))

    def followed() -> Iterator[Order]:
        for order in tracked(orders):
            columns = sampled(order.columns)
            for row in lights[sampled(order.rows)]:
                row[columns] = map(EFFECTS[part][order.action], row[columns])
            yield order

    def picture(_: Order) -> list[Panel]:
        shades = [str(bisect_left(STEPS, level)) for level in range(max(map(max, lights)) + 1)]
        return [grid(title, ("".join(map(shades.__getitem__, r)) for r in lights), LEGENDS[part])]

    def caption(index: int, order: Order) -> str:
        size = f"{len(order.columns)} × {len(order.rows)} lights"
        corner = f"{order.columns.start},{order.rows.start}"
        return f"Instruction {index + 1:,}: {order.action} {size}, from {corner}."

    closing = plural(total, "lit light") if part == 1 else f"a total brightness of {total:,}"
    return evolution(followed(), picture, caption, lambda _: (f"That leaves {closing}.", total))
