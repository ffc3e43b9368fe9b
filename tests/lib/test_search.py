from itertools import count, pairwise, product
from random import Random

import pytest

from twostars import NoAnswer, TooLarge
from twostars.lib import search
from twostars.lib.groups import Groups
from twostars.lib.search import bottom_up, breadth_first, cheapest_first, costs, first
from twostars.progress import listening


def relaxed(tolls):
    """The costs from node 0, by improving every edge again and again."""
    best = {0: 0}
    for _, ((a, b), toll) in product(range(12), tolls.items()):
        if a in best:
            best[b] = min(best.get(b, 10**9), best[a] + toll)
    return best


@pytest.mark.parametrize("seed", range(20))
def test_searches_and_groups_agree_with_relaxing_every_edge(seed):
    rng = Random(seed)
    tolls = {(rng.randrange(12), rng.randrange(12)): rng.randrange(9) for _ in range(25)}
    steps = list(cheapest_first([0], lambda a: [(b, t) for (s, b), t in tolls.items() if s == a]))
    assert costs(steps) == relaxed(tolls) and len(steps) == len(costs(steps))
    assert all(sum(tolls[edge] for edge in pairwise(s.route())) == s.cost for s in steps)
    plain = breadth_first([0, 0], lambda a: [b for s, b in tolls if s == a])
    assert costs(plain) == relaxed(dict.fromkeys(tolls, 1))
    groups, links = Groups(12), list(tolls)[:9]
    assert (
        sum(groups.join(*link) for link in links) == 12 - groups.count == 12 - len(groups.sizes())
    )
    assert groups.size(0) == len(relaxed(dict.fromkeys(links + [e[::-1] for e in links], 1)))


def test_an_estimate_leads_straight_to_the_goal():
    steps = cheapest_first([0], lambda n: [(n - 1, 1), (n + 1, 1)], estimate=lambda n: abs(9 - n))
    assert [next(steps).state for _ in range(10)] == list(range(10))


def test_a_search_without_a_goal_says_why():
    with pytest.raises(NoAnswer, match="Walled in"):
        first(breadth_first([0], lambda n: []), lambda n: n == 1, "Walled in.")


def test_an_endless_search_reports_and_is_refused(monkeypatch):
    monkeypatch.setattr(search, "STATES", search.STATES._replace(most=100_000))
    steps = []
    with pytest.raises(TooLarge), listening(lambda *step: steps.append(step)):
        costs(breadth_first([0], lambda n: [n + 1], size=10))
    assert len(steps) > 20


def test_bottom_up_has_no_limit_on_depth_and_names_a_circle():
    order = bottom_up([5_000], lambda n: [n - 1, n // 2] * (n > 0), str)
    assert all(a == b for a, b in zip([*order, 5_001], count()))
    with pytest.raises(NoAnswer, match="1 needs itself"):
        list(bottom_up([0], lambda n: [n % 2 + 1], "{} needs itself".format))
