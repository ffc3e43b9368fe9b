from collections import defaultdict
from random import Random

import pytest

from tests.support import Trial
from twostars import TooLarge, solve

ID = "2018/20"
STEP = {"N": -1j, "E": 1, "S": 1j, "W": -1}


def distances(regex):
    """A character at a time, from every room that the routes can have reached."""
    joined, here, groups = defaultdict(set), {0}, []
    for character in f"({regex})":
        if character == "(":
            groups.append((here, set()))
        elif character == "|":
            groups[-1][1].update(here)
            here = groups[-1][0]
        elif character == ")":
            here = here | groups.pop()[1]
        else:
            for room in here:
                joined[room].add(room + STEP[character])
                joined[room + STEP[character]].add(room)
            here = {room + STEP[character] for room in here}
    doors, queue = {0: 0}, [0]
    for room in queue:
        for beyond in joined[room] - doors.keys():
            doors[beyond] = doors[room] + 1
            queue.append(beyond)
    return doors.values()


TRIAL = Trial(
    lambda regex: max(distances(regex)),
    lambda regex, min_doors: sum(doors >= min_doors for doors in distances(regex)),
    params=lambda rng, part: {"min_doors": rng.randint(0, 6)},
)


def rooms(regex):
    return int(solve(ID, 2, regex, params={"min_doors": 0}))


def random_regex(rng, depth):
    """A regex, with every route that it matches."""
    regex, routes = "", {""}
    for _ in range(rng.randint(0, 3)):
        if depth and rng.random() < 0.5:
            branches = [random_regex(rng, depth - 1) for _ in range(rng.randint(1, 3))]
            piece = "(" + "|".join(text for text, _ in branches) + ")"
            ways = set().union(*(ways for _, ways in branches))
        else:
            piece = "".join(rng.choices("NESW", k=2))
            ways = {piece}
        regex, routes = regex + piece, {route + way for route in routes for way in ways}
    return regex, routes


def test_a_regex_means_its_routes():
    rng = Random(1)
    for _ in range(60):
        regex, routes = random_regex(rng, 2)
        listed = f"^{'|'.join(sorted(routes))}$"
        assert rooms(f"^{regex}$") == rooms(listed)
        assert solve(ID, 1, f"^{regex}$") == str(max(distances(listed[1:-1])))


def test_deep_nesting_and_many_detours():
    assert solve(ID, 1, "^" + "E(N|" * 20_000 + ")" * 20_000 + "$") == "20001"
    assert solve(ID, 2, "^" + "E(NS|)" * 1_000 + "$") == "3"


def test_routes_that_multiply_are_refused():
    doubling = "".join(f"({'E' * 2**n}|)({'S' * 2**n}|)" for n in range(12))
    with pytest.raises(TooLarge):
        solve(ID, 1, f"^{doubling}$")
