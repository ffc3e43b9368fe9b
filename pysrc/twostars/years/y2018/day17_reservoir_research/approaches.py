from twostars.progress import report
from twostars.spec import Approach

from .meta import LAYERED
from .solution import Vein, bounds
from .streams import soaked

Squares = set[tuple[int, int]]


def flood(veins: list[Vein], spring: int) -> tuple[Squares, Squares]:
    """The squares within the scan that water reaches, and those where it settles."""
    left, right, top, bottom = bounds(veins, spring)
    LAYERED.check((right - left + 1) * (bottom - top + 1))
    clay = {(x, y) for a, b, c, d in veins for x in range(a, b + 1) for y in range(c, d + 1)}
    solid = set(clay)
    while True:
        flowing = _flow((spring, max(0, top - 1)), solid, bottom)
        if not (held := _held(flowing, solid)):
            return {(x, y) for x, y in flowing if y >= top} | (solid - clay), solid - clay
        solid |= held
        report(max(y for _, y in held) - top, bottom - top + 1)


def _flow(source: tuple[int, int], solid: Squares, bottom: int) -> Squares:
    """Water goes down where it can, and else to both sides."""
    flowing, waiting = set(), [source]
    while waiting:
        x, y = square = waiting.pop()
        if y <= bottom and square not in solid and square not in flowing:
            flowing.add(square)
            waiting += [(x - 1, y), (x + 1, y)] if (x, y + 1) in solid else [(x, y + 1)]
    return flowing


def _held(flowing: Squares, solid: Squares) -> Squares:
    """The runs of water with something under all of them and a wall at both ends."""
    held: Squares = set()
    for start, y in flowing:
        if (start - 1, y) in solid:
            end = start
            while (end, y) in flowing and (end, y + 1) in solid:
                end += 1
            if (end, y) in solid:
                held.update((x, y) for x in range(start, end))
    return held


APPROACHES = (
    Approach(
        "layer-by-layer",
        "From the spring each time",
        "O(layers × flowing water)",
        "Follows all the water from the spring, settles the rows that are held, and starts again.",
        lambda veins, spring: len(flood(veins, spring)[0]),
        lambda veins, spring: len(flood(veins, spring)[1]),
    ),
    Approach(
        "streams",
        "A queue of streams",
        "O(squares)",
        "Finds a row's walls and edges with byte searches, and backs up only where one settles.",
        lambda veins, spring: soaked(veins, spring).reached(),
        lambda veins, spring: soaked(veins, spring).settled,
    ),
)
