"""The sum as a tree, whose deepest pairs explode and whose large leaves split."""

from functools import partial

from twostars.frames import XY, Dots, Frame, Item, Line, Trace, cells, path

from .approaches import Leaves, leaves_of, magnitude, reducing
from .solution import Number, best_sums

CLOSELY = 20  # sums that are followed action by action


def trace(numbers: list[Number], part: int) -> Trace:
    order = list(range(len(numbers))) if part == 1 else list(max(best_sums(numbers))[1:])
    total = leaves_of(numbers[order[0]])
    opening = "The sum starts" if part == 1 else "Of all ordered pairs, the best starts"
    yield _frame(f"{opening} with number {order[0] + 1:,}.", total)
    for count, index in enumerate(order[1:]):
        for leaves, at in reducing(total, leaves_of(numbers[index])):
            if at is not None and count < CLOSELY:
                yield partial(_action, index, leaves, at)
        total = leaves
        yield partial(_frame, f"Number {index + 1:,} is added, and the sum is reduced.", total)
    answer = magnitude(total)
    yield _frame(f"The sum's magnitude is {answer:,}.", total)._replace(answer=answer)


def _action(index: int, leaves: Leaves, at: int) -> Frame:
    value, depth = leaves[at]
    what = f"[{value},{leaves[at + 1][0]}] explodes" if depth > 4 else f"{value} splits"
    return _frame(f"Adding number {index + 1:,}: {what}.", leaves, range(at, at + 1 + (depth > 4)))


def _frame(caption: str, leaves: Leaves, acting: range = range(0)) -> Frame:
    spots = [(32 * (at + 0.5) / len(leaves), 3 * depth) for at, (_, depth) in enumerate(leaves)]
    forks: list[Line] = []
    stack: list[XY] = []
    for x, y in spots:
        while stack and stack[-1][1] == y:
            left, right = stack.pop(), (x, y)
            x, y = (left[0] + x) / 2, y - 3
            forks.append(Line([left, (x, y), right], "dim"))
        stack.append((x, y))

    marks = [Dots(spots, "blue"), Dots([spots[at] for at in acting], "hot")]
    values: list[Item] = [
        (v, "hot" if at in acting else "plain") for at, (v, _) in enumerate(leaves)
    ]
    tree = path("The sum", forks, marks, bounds=(0, 0, 32, 16), ruled=False)
    return Frame(caption, [tree, cells("Its leaves", values, key={"hot": "acts now"})])
