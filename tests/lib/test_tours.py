from itertools import pairwise, permutations
from random import Random

from twostars.lib.idioms import last
from twostars.lib.tours import cheapest_routes


def test_each_end_gets_its_cheapest_route_where_legs_are_one_way_negative_or_missing():
    for seed in range(40):
        rng, places = Random(seed), range(1 + seed % 5)
        legs = [{b: rng.randint(-9, 9) for b in places if rng.random() < 0.8} for _ in places]
        costs = {
            order: sum(legs[a][b] for a, b in pairwise(order))
            for order in permutations(places)
            if order[0] == 0 and all(b in legs[a] for a, b in pairwise(order))
        }
        found = last(cheapest_routes(legs, [0]))
        assert {route.places[-1] for route in found} == {order[-1] for order in costs}
        for cost, route in found:
            assert cost == costs[route] == min(c for o, c in costs.items() if o[-1] == route[-1])
