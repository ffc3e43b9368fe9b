"""Rules that all point forwards in a hidden order, and lead to one last step."""

from itertools import combinations
from random import Random
from string import ascii_uppercase

from twostars.making import lines

from .solution import Rule


def generate(rng: Random, size: int, rare: bool) -> str:
    count = min(26, size + 1, 3 + size * 2 // 3)
    order = rng.sample(ascii_uppercase[: 26 if rare else count], count)
    rules = [] if rare else [(a, rng.choice(order[i:])) for i, a in enumerate(order[:-1], 1)]
    others = [rule for rule in combinations(order, 2) if rule not in rules]
    rules += (rng.choices if rare else rng.sample)(others, k=size - len(rules))
    rng.shuffle(rules)
    return lines(f"Step {a} must be finished before step {b} can begin." for a, b in rules)


def rarity(rules: list[Rule]) -> str | None:
    if len(set(rules)) < len(rules):
        return "the same rule twice"
    if len({after for _, after in rules} - {before for before, _ in rules}) > 1:
        return "more than one step that nothing waits for"
    return None
