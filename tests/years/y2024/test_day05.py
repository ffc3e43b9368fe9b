from itertools import combinations, permutations

from tests.support import Trial


def right(pages, manual):
    return not any(late in manual.before[early] for early, late in combinations(pages, 2))


def mended(manual):
    wrong = [update for update in manual.updates if not right(update, manual)]
    orders = (next(p for p in permutations(update) if right(p, manual)) for update in wrong)
    return sum(order[len(order) // 2] for order in orders)


TRIAL = Trial(
    part1=lambda manual: sum(u[len(u) // 2] for u in manual.updates if right(u, manual)),
    part2=mended,
    sizes=(5, 7, 12, 15),
)
