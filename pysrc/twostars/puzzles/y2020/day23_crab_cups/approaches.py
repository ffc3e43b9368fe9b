"""Three ways to hold the circle."""

from collections.abc import Callable
from itertools import pairwise

from twostars.errors import TooLarge
from twostars.progress import tracked
from twostars.spec import Approach, Part

from . import solution
from .solution import MOST_WRITTEN, Labels, circle_size

Game = Callable[[Labels, int], Labels]  # the circle and the moves, to the cups after cup 1
MOST_OBJECTS = 5_000_000


def shifting_list(circle: Labels, moves: int) -> Labels:
    """The current cup is kept at the front of the list."""
    highest = len(circle)
    for _ in tracked(range(moves)):
        current, held, rest = circle[0], circle[1:4], circle[4:]
        destination = current - 1 or highest
        while destination in held:
            destination = destination - 1 or highest
        place = rest.index(destination) + 1
        circle = [*rest[:place], *held, *rest[place:], current]
    place = circle.index(1)
    return circle[place + 1 :] + circle[:place]


def linked_ring(circle: Labels, moves: int) -> Labels:
    after, current = dict(pairwise([*circle, circle[0]])), circle[0]
    for _ in tracked(range(moves)):
        held = (first := after[current]), (second := after[first]), after[second]
        destination = current - 1 or len(circle)
        while destination in held:
            destination = destination - 1 or len(circle)
        after[current], after[held[2]] = after[held[2]], after[destination]
        after[destination], current = first, after[current]
    cup = 1
    return [cup := after[cup] for _ in circle[1:]]


def _parts(game: Game) -> tuple[Part, Part]:
    def played(labels: Labels, cups: int, moves: int) -> Labels:
        if cups > MOST_OBJECTS:
            raise TooLarge(f"This approach holds at most {MOST_OBJECTS:,} cups.")
        return game([*labels, *range(len(labels) + 1, cups + 1)], moves)

    def part1(labels: Labels, *, cups: int | None, moves: int) -> str:
        return "".join(map(str, played(labels, circle_size(labels, cups, MOST_WRITTEN), moves)))

    def part2(labels: Labels, *, cups: int, moves: int) -> int:
        first, second, *_ = played(labels, circle_size(labels, cups), moves)
        return first * second

    return part1, part2


APPROACHES = (
    Approach(
        "shifting-list",
        "Shifting a list",
        "O(cups × moves)",
        "Searches the list for the destination, then shifts every cup to make room.",
        *_parts(shifting_list),
    ),
    Approach(
        "linked-ring",
        "Dict-linked ring",
        "O(cups + moves)",
        "A dict maps each cup to the next, so nothing is searched for or shifted.",
        *_parts(linked_ring),
    ),
    Approach(
        "successor-array",
        "Successor array",
        "O(cups + moves)",
        "The same links in four bytes a cup, few enough to stay in the processor's cache.",
        solution.part1,
        solution.part2,
        kernel=True,
    ),
)
