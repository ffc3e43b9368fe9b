"""A Long Walk: the map is a few junctions joined by long trails, and only the junctions matter."""

from collections.abc import Iterator
from itertools import count

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.text import Text

from .frontier import sweep
from .meta import HIKES
from .trails import GOAL, START, Hike, Trail, trails


def parse(text: Text) -> Grid:
    forest = text.grid("#.^>v<")
    if forest.height < 2:
        raise text.error(0, "Expected more than one row. Was the paste cut off?")
    for index in (0, forest.height - 1):
        if text.lines[index].strip("#") != ".":
            raise text.expected(index, "one gap in the top row, and one in the bottom row")
    return forest


def part1(forest: Grid) -> int:
    return longest(downhill(trails(forest))).steps


def part2(forest: Grid) -> int:
    return longest(hike for stage in sweep(trails(forest)) for hike in stage.finished).steps


def longest(hikes: Iterator[Hike]) -> Hike:
    if best := max(hikes, default=None):
        return best
    raise NoAnswer("No hike leads from the top row to the bottom row.")


def downhill(network: list[Trail]) -> Iterator[Hike]:
    """Every hike that obeys the slopes."""
    onward: dict[int, list[tuple[int, int]]] = {}
    for number, trail in enumerate(network):
        for (a, b), allowed in zip((trail.ends, trail.ends[::-1]), trail.passable):
            if allowed:
                onward.setdefault(a, []).append((b, number))
    waiting = [(START, 1 << START, 0, 0)]
    for _ in HIKES.over(count()):
        if not waiting:
            return
        at, seen, steps, taken = waiting.pop()
        if at == GOAL:
            yield Hike(steps, taken)
            continue
        for to, number in onward.get(at, ()):
            if not seen >> to & 1:
                further = steps + network[number].steps
                waiting.append((to, seen | 1 << to, further, taken | 1 << number))
