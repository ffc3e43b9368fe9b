from itertools import permutations

from twostars.progress import tracked
from twostars.spec import Approach

from .solution import DIGITS, WIRES, Display

SHAPES = {frozenset(segments): str(digit) for digit, segments in enumerate(DIGITS)}


def reading(display: Display) -> int:
    wirings = (str.maketrans(WIRES, "".join(order)) for order in permutations(WIRES))
    right = next(
        wiring
        for wiring in wirings
        if all(frozenset(pattern.translate(wiring)) in SHAPES for pattern in display.patterns)
    )
    return int("".join(SHAPES[frozenset(word.translate(right))] for word in display.output))


APPROACHES = (
    Approach(
        "every-wiring",
        "Try every wiring",
        "O(n × 7!)",
        "Goes through the 5,040 wirings until one turns all ten patterns into digits.",
        part2=lambda displays: sum(map(reading, tracked(displays))),
    ),
)
