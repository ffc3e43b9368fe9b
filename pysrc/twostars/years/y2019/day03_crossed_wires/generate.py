"""Two wires that leave the port in opposite directions, and turn after every leg."""

from random import Random

from twostars.lib.points import ORIGIN, corners
from twostars.making import lines, retry
from twostars.text import Paste

from .solution import Crossing, Wires, crossings, parse


def generate(rng: Random, size: int, rare: bool) -> str:
    longest = 4 + size // 4 if rare else min(999, 4 * size)

    def wire(first: str) -> str:
        headings = [first, *(rng.choice("UD" if n % 2 else "LR") for n in range(1, size))]
        lengths = [rng.randint(1, longest) for _ in headings]
        lengths[0] = longest if size > 30 else lengths[0]
        return ",".join(map("{}{}".format, headings, lengths))

    def fit(text: str) -> bool:
        wires = parse(Paste(text).text())
        return any(crossings(wires)) and (rare or not rarity(wires))

    return retry(lambda: lines([wire("R"), wire(rng.choice("LR") if rare else "L")]), fit, 5_000)


def rarity(wires: Wires) -> str | None:
    if any(leg.start == leg.end for wire in wires for leg in wire):
        return "a move of no steps"
    later = [leg for wire in wires for leg in wire[1:]]
    if any(corners([leg.start, leg.end, ORIGIN]) == (leg.low, leg.high) for leg in later):
        return "a wire that comes back to the port"
    found = list(crossings(wires))
    for measure in Crossing.distance, Crossing.delay:
        if found and not _is_square(min(found, key=measure)):
            return "wires that touch, or run along each other, at the best crossing"
    return None


def _is_square(crossing: Crossing) -> bool:
    one, other = crossing.legs
    across = (one.low.x == one.high.x) != (other.low.x == other.high.x)
    return across and crossing.point not in (one.start, one.end, other.start, other.end)
