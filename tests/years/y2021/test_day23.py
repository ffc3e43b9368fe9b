from tests.support import Trial
from twostars.years.y2021.day23_amphipod.approaches import every_move
from twostars.years.y2021.day23_amphipod.solution import part1

TRIAL = Trial(sizes=[4, 5], params=lambda rng, part: {"unfolded": 0} if part == 2 else {})


def test_the_search_agrees_with_plain_dijkstra_in_a_deeper_burrow():
    rows = ["BACD", "ABCD", "BACD"]
    assert part1(rows) == every_move(rows)
