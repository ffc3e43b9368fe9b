from collections.abc import Callable, Iterator
from itertools import permutations

from twostars.lib.idioms import last
from twostars.progress import counted, tracked
from twostars.spec import Approach

from .slots import EMPTY, SLOTS
from .solution import Number, check_count

Leaves = list[tuple[int, int]]  # each one's value and depth, from left to right
Chooser = Callable[[Leaves], int | None]


def leaves_of(number: Number) -> Leaves:
    used = [slot for slot, value in enumerate(number) if value != EMPTY]
    return [(number[a], 5 - (b - a).bit_length()) for a, b in zip(used, [*used[1:], SLOTS])]


def due(leaves: Leaves) -> int | None:
    """The leaf at which the next action happens."""
    deep = [at for at, (_, depth) in enumerate(leaves) if depth > 4]
    return min(deep or [at for at, (value, _) in enumerate(leaves) if value > 9], default=None)


def reducing(a: Leaves, b: Leaves, choose: Chooser = due) -> Iterator[tuple[Leaves, int | None]]:
    """A sum before each action, with where that happens, and at last the reduced sum."""
    leaves = [(value, depth + 1) for value, depth in a + b]
    while (at := choose(leaves)) is not None:
        yield leaves, at
        value, depth = leaves[at]
        if depth <= 4:
            leaves[at : at + 1] = (value // 2, depth + 1), ((value + 1) // 2, depth + 1)
            continue
        for source, target in (at, at - 1), (at + 1, at + 2):
            if 0 <= target < len(leaves):
                leaves[target] = leaves[target][0] + leaves[source][0], leaves[target][1]
        leaves[at : at + 2] = [(0, depth - 1)]
    yield leaves, None


def magnitude(leaves: Leaves) -> int:
    stack: Leaves = []
    for value, depth in leaves:
        while stack and stack[-1][1] == depth:
            value, depth = 3 * stack.pop()[0] + 2 * value, depth - 1
        stack.append((value, depth))
    return stack[0][0]


def add_all(numbers: list[Number], choose: Chooser = due) -> int:
    total = leaves_of(numbers[0])
    for number in tracked(numbers[1:]):
        total = last(reducing(total, leaves_of(number), choose))[0]
    return magnitude(total)


def add_pairs(numbers: list[Number]) -> int:
    check_count(numbers)
    pairs = counted(permutations(map(leaves_of, numbers), 2), len(numbers) ** 2)
    return max(magnitude(last(reducing(a, b))[0]) for a, b in pairs)


APPROACHES = (
    Approach(
        "leaves",
        "A list of leaves",
        "O(n²) sums",
        "Keeps each leaf with its depth, and scans the list afresh after every action.",
        add_all,
        add_pairs,
    ),
)
