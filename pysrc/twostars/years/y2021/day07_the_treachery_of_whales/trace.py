"""The fuel at positions across the range, which makes a bowl, and the point at its bottom."""

from statistics import median_low

from twostars.frames import Dots, Frame, Line, Panel, Trace, series
from twostars.words import brief

from .solution import fuel, rising


def trace(crabs: list[int], part: int) -> Trace:
    price = abs if part == 1 else rising
    low, high, mean = min(crabs), max(crabs), sum(crabs) // len(crabs)
    view = low, 0, high, max(fuel(crabs, low, price), fuel(crabs, high, price))
    bowl: list[tuple[int, int]] = []

    def picture(mark: Dots) -> list[Panel]:
        return [
            series(
                "Fuel to align",
                [Line(bowl[:], "blue")],
                [mark],
                axes=("position", "fuel"),
                bounds=view,
            )
        ]

    for position in range(low, high + 1, 1 + (high - low) // 40):
        bowl.append((position, fuel(crabs, position, price)))
        caption = f"Aligning at {brief(position)} takes {brief(bowl[-1][1])} fuel."
        yield Frame(caption, picture(Dots(bowl[-1:], "hot", "tried")))
    candidates = [median_low(crabs)] if part == 1 else [mean, mean + 1]
    least, best = min((fuel(crabs, position, price), position) for position in candidates)
    where = "the median" if part == 1 else "beside the mean"
    caption = f"The bottom is at {brief(best)}, {where}: {brief(least)} fuel."
    yield Frame(caption, picture(Dots([(best, least)], "gold", "the best")), least)
