"""Opening bags afresh each time, or dealing with each colour once."""

from twostars.errors import TooLarge
from twostars.progress import report, tracked
from twostars.spec import Approach

from . import solution
from .solution import GOLD, Rules

MOST_OPENINGS = 10**18


def holds_gold(rules: Rules, outer: str) -> bool:
    stack, seen = [outer], set[str]()
    while stack and GOLD not in seen:
        found = rules.get(stack.pop(), {}).keys() - seen
        seen |= found
        stack += found
    return GOLD in seen


def search_each_colour(rules: Rules) -> int:
    return sum(holds_gold(rules, colour) for colour in tracked(rules))


def openings(rules: Rules) -> int:
    """How long the walk will be. This also refuses rules on which it would never end."""
    below: dict[str, int] = {}
    for colour in solution.innermost_first(rules):
        below[colour] = 1 + sum(below[inner] for inner in rules[colour])
        if below[colour] > MOST_OPENINGS:
            raise TooLarge("Walking every way into the gold bag would take more than 10^18 steps.")
    return below[GOLD]


def walk_every_way(rules: Rules) -> int:
    expected, stack, bags, opened = openings(rules), [(GOLD, 1)], 0, 0
    while stack:
        colour, copies = stack.pop()
        for inner, count in rules[colour].items():
            bags += copies * count
            stack.append((inner, copies * count))
        opened += 1
        if opened % 8_192 == 0:
            report(opened, expected)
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
