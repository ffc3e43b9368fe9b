"""Opening bags afresh each time, or dealing with each colour once."""

from itertools import repeat

from twostars.limits import Limit
from twostars.progress import counted, tracked
from twostars.spec import Approach

from .solution import GOLD, Rules, part2

OPENINGS = Limit(10**18, "Walking every way into the gold bag may take at most {} steps.")


def holds_gold(rules: Rules, outer: str) -> bool:
    stack, seen = [outer], set[str]()
    while stack and GOLD not in seen:
        found = rules.get(stack.pop(), {}).keys() - seen
        seen |= found
        stack += found
    return GOLD in seen


def search_each_colour(rules: Rules) -> int:
    return sum(holds_gold(rules, colour) for colour in tracked(rules))


def walk_every_way(rules: Rules) -> int:
    # One of each bag gives the walk's length, and refuses rules on which it would never end.
    length = 1 + part2({colour: dict.fromkeys(contents, 1) for colour, contents in rules.items()})
    OPENINGS.check(length)
    stack, bags = [(GOLD, 1)], 0
    for _ in counted(repeat(None), length):
        colour, copies = stack.pop()
        for inner, count in rules[colour].items():
            bags += copies * count
            stack.append((inner, copies * count))
    return bags


APPROACHES = (
    Approach(
        "open-every-bag",
        "Open every bag",
        "O(n²), then O(paths)",
        "Searches inside each colour for gold, then walks every way into gold, multiplying counts.",
        search_each_colour,
        walk_every_way,
    ),
)
