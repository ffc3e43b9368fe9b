"""Pages round a circle, each ruled to precede the half that follows it. Updates keep to a half."""

from itertools import combinations, pairwise
from random import Random

from twostars.making import lines

from .solution import Manual


def generate(rng: Random, size: int, rare: bool) -> str:
    count, half = size | 1, size // 2
    circle = rng.sample(range(11, 100) if count < 90 else range(100, 1_000), count) * 2
    rules = [(circle[i], circle[i + gap]) for i in range(count) for gap in range(1, half + 1)]
    lengths = range(5 if half > 5 else 3, max(4, half), 2)
    updates = []
    for _ in range(min(200, 4 * size) if size > 20 else size - 3):
        start = rng.randrange(count)
        places = rng.sample(range(start, start + half + 1), rng.choice(lengths))
        updates.append([circle[place] for place in sorted(places)])
    if rare:
        rules = sorted({rule for update in updates for rule in pairwise(update)})
    for update in updates[::2]:
        rng.shuffle(update)
    rng.shuffle(rules)
    rng.shuffle(updates)
    written = [",".join(map(str, update)) for update in updates]
    return lines([*(f"{earlier}|{later}" for earlier, later in rules), "", *written])


def rarity(manual: Manual) -> str | None:
    before, updates = manual
    pairs = (pair for update in updates for pair in combinations(update, 2))
    if any((one in before[other]) == (other in before[one]) for one, other in pairs):
        return "two pages of an update that have no rule between them, or one each way"
    if any(not 10 <= page <= 99 for update in updates for page in update):
        return "a page number that does not have two digits"
    return "an update of one page" if min(map(len, updates)) == 1 else None
