"""Three ways to hold the circle, and a way to wait less for the third."""

from collections.abc import Callable
from itertools import pairwise

from twostars.errors import TooLarge
from twostars.kernel import U32, Memory, kernel
from twostars.progress import chunks, tracked
from twostars.spec import Approach, Part

from . import solution
from .solution import MOST_WRITTEN, Labels, circle_size

Game = Callable[[Labels, int], Labels]  # the circle and the moves, to the cups after cup 1
Reader = Callable[[Labels, int, int, int], Labels]  # as solution.after_cup_1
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


def successor_array(labels: Labels, cups: int, moves: int, count: int) -> Labels:
    with Memory() as memory:
        successor, current = solution.circle(memory, labels, cups), labels[0]
        for low, high in chunks(moves):
            current = play(successor, current, high - low)
        return solution.cups_after(memory, successor, 1, count)


@kernel
def play(successor: U32, current: int, moves: int) -> int:
    """Make some moves, and return the cup that is current after them."""
    highest = len(successor) - 1
    for _ in range(moves):
        first = successor[current]
        second = successor[first]
        third = successor[second]
        destination = current - 1 or highest
        while destination in (first, second, third):
            destination = destination - 1 or highest
        following = successor[third]
        successor[current] = following
        successor[third] = successor[destination]
        successor[destination] = first
        current = following
    return current


def _listed(game: Game) -> Reader:
    def played(labels: Labels, cups: int, moves: int, count: int) -> Labels:
        if cups > MOST_OBJECTS:
            raise TooLarge(f"This approach holds at most {MOST_OBJECTS:,} cups.")
        return game([*labels, *range(len(labels) + 1, cups + 1)], moves)[:count]

    return played


def _parts(played: Reader) -> tuple[Part, Part]:
    def part1(labels: Labels, *, cups: int | None, moves: int) -> str:
        cups = circle_size(labels, cups, MOST_WRITTEN)
        return "".join(map(str, played(labels, cups, moves, cups - 1)))

    def part2(labels: Labels, *, cups: int, moves: int) -> int:
        first, second = played(labels, circle_size(labels, cups), moves, 2)
        return first * second

    return part1, part2


APPROACHES = (
    Approach(
        "shifting-list",
        "Shifting a list",
        "O(cups × moves)",
        "Searches the list for the destination, then shifts every cup to make room.",
        *_parts(_listed(shifting_list)),
    ),
    Approach(
        "linked-ring",
        "Dict-linked ring",
        "O(cups + moves)",
        "A dict maps each cup to the next, so nothing is searched for or shifted.",
        *_parts(_listed(linked_ring)),
    ),
    Approach(
        "successor-array",
        "Successor array",
        "O(cups + moves)",
        "The same links in four bytes a cup, in an array that the label indexes.",
        *_parts(successor_array),
        kernel=True,
    ),
)
