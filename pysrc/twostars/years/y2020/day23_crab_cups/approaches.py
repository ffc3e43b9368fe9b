"""Three ways to hold the circle, and a way to wait less for the third."""

from collections.abc import Callable
from itertools import pairwise

from twostars.kernel import U32, Memory, kernel
from twostars.limits import Limit
from twostars.progress import chunks, tracked
from twostars.spec import Approach, Part

from .circle import Labels, circle, cups_after
from .solution import circle_size

Game = Callable[[Labels, int, int, int], Labels]  # as after_cup_1
OBJECTS = Limit(5_000_000, "This approach holds at most {} cups.")


def filled(labels: Labels, cups: int) -> Labels:
    OBJECTS.check(cups)
    return [*labels, *range(len(labels) + 1, cups + 1)]


def shifting_list(labels: Labels, cups: int, moves: int, count: int) -> Labels:
    """The current cup is kept at the front of the list."""
    row = filled(labels, cups)
    for _ in tracked(range(moves)):
        current, held, rest = row[0], row[1:4], row[4:]
        destination = current - 1 or cups
        while destination in held:
            destination = destination - 1 or cups
        place = rest.index(destination) + 1
        row = [*rest[:place], *held, *rest[place:], current]
    place = row.index(1)
    return (row[place + 1 :] + row[:place])[:count]


def linked_ring(labels: Labels, cups: int, moves: int, count: int) -> Labels:
    current = labels[0]
    after = dict(pairwise([*filled(labels, cups), current]))
    for _ in tracked(range(moves)):
        held = (first := after[current]), (second := after[first]), after[second]
        destination = current - 1 or cups
        while destination in held:
            destination = destination - 1 or cups
        after[current], after[held[2]] = after[held[2]], after[destination]
        after[destination], current = first, after[current]
    cup = 1
    return [cup := after[cup] for _ in range(count)]


def successor_array(labels: Labels, cups: int, moves: int, count: int) -> Labels:
    with Memory() as memory:
        successor, current = circle(memory, labels, cups), labels[0]
        for low, high in chunks(moves):
            current = play(successor, current, high - low)
        return cups_after(memory, successor, 1, count)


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


def _parts(played: Game) -> tuple[Part, Part]:
    def part1(labels: Labels, *, cups: int | None, moves: int) -> str:
        cups = circle_size(labels, cups, part=1)
        return "".join(map(str, played(labels, cups, moves, cups - 1)))

    def part2(labels: Labels, *, cups: int, moves: int) -> int:
        first, second = played(labels, circle_size(labels, cups, part=2), moves, 2)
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
        "The same links in four bytes a cup, in an array that the label indexes.",
        *_parts(successor_array),
        kernel=True,
    ),
)
