"""The image as it grows, and the blocks that stand for it."""

from twostars.frames import Frame, Item, Legend, Trace, grid, table
from twostars.words import brief, plural

from .solution import START, Rules, censuses, enhanced, lit

DRAWN = 108  # pixels a side: both 2 and 3 divide it
LEGEND: Legend = {".": ("off", "empty"), "#": ("on", "blue")}


def trace(rules: Rules, part: int, *, iterations: int) -> Trace:
    image, side = START, 3
    for number, census in enumerate(censuses(rules, iterations)):
        if number:
            size = 2 + side % 2
            side = side // size * (size + 1)
            image = tuple(row[:DRAWN] for row in enhanced(image, rules, size)[:DRAWN])
        count, block = lit(census), len(next(iter(census)))
        rows: list[list[Item]] = [
            [brief(copies), "".join(kind).count("#")] for kind, copies in census.most_common()
        ]
        panels = [
            grid("The image" if side <= DRAWN else "The image's top left corner", image, LEGEND),
            table(f"Kinds of {block} × {block} block", ["Copies", "Pixels on in each"], rows),
        ]
        when = f"After {plural(number, 'iteration')}" if number else "At first"
        yield Frame(f"{when}: {brief(side)} pixels a side, and {brief(count)} on.", panels)
    yield Frame(f"The image ends with {plural(count, 'pixel')} on.", panels, count)
