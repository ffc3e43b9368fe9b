"""A tree of workflows in which every rule takes some of the ratings that reach it, not all."""

from collections import deque
from random import Random

from twostars.making import lines, names

from .solution import CATEGORIES, RATINGS, VERDICTS, System, sorting


def generate(rng: Random, size: int, rare: bool) -> str:
    unused = names(rng, size - 1, 2 if size < 100 else 3, "bcdfghjklmnpqrstvxz")
    waiting, rows = deque([("in", [RATINGS] * 4)]), []
    thresholds = [rng.randint(*RATINGS)]
    while waiting:
        name, rest = waiting.popleft()
        branches = []
        for _ in range(rng.choice([1, 1, 2, 2, 3])):
            category = rng.choices(range(4), [span.size**2 for span in rest])[0]
            low, high = RATINGS if rare else rest[category]
            cut = rng.randint(low + 1 + (high - low) // 4, max(low + 1, high - (high - low) // 4))
            sign, taken = rng.choice("<>"), rest.copy()
            lower, upper = rest[category].split(cut)
            taken[category], rest[category] = (lower, upper) if sign == "<" else (upper, lower)
            thresholds.append(cut - (sign == ">"))
            branches.append((f"{CATEGORIES[category]}{sign}{thresholds[-1]}:", taken))
        rules = []
        for test, box in [*branches, ("", rest)]:
            target = rng.choice("AR")
            if unused and (not waiting or rng.random() < 0.7):
                target = unused.pop()
                waiting.append((target, box))
            rules.append(test + target)
        rows.append(f"{name}{{{','.join(rules)}}}")
    rng.shuffle(rows)

    def rating() -> int:
        return rng.choice(thresholds) if rng.random() < 0.3 else rng.randint(*RATINGS)

    parts = (",".join(f"{c}={rating()}" for c in CATEGORIES) for _ in range(min(size + 3, 200)))
    return lines([*rows, "", *(f"{{{part}}}" for part in parts)])


def rarity(system: System) -> str | None:
    workflows, parts = system
    targets = [target for flow in workflows.values() for target in flow.targets()]
    if sorted(["in", *(name for name in targets if name not in VERDICTS)]) != sorted(workflows):
        return "a workflow that is not named by exactly one rule"
    if not all(flow.rules for flow in workflows.values()):
        return "a workflow without a test"
    if sum(1 for _ in sorting(workflows)) <= len(targets):
        return "a rule that no part can meet"
    if not parts:
        return "no parts after the workflows"
    if any(rating not in RATINGS for part in parts for rating in part):
        return "a rating outside 1 to 4,000"
    return None
