from itertools import product
from random import Random

from twostars.lib.matching import assignment, viable


def test_agrees_with_listing_every_assignment():
    rng, counts = Random(0), set()
    for _ in range(1_000):
        slots = range(rng.randint(3, 6))
        options = {n: rng.sample(slots, rng.randint(1, 3)) for n in "abcde"[: rng.randint(1, 5)]}
        ways = [way for way in product(*options.values()) if len(set(way)) == len(way)]
        counts.add(min(2, len(ways)))
        if ways:
            assert tuple(assignment(options).values()) in ways
            assert list(map(set, viable(options).values())) == list(map(set, zip(*ways)))
        else:
            assert assignment(options) is None
            assert viable(options) is None
    assert counts == {0, 1, 2}


def test_a_long_chain_of_moves_needs_no_recursion():
    options = {name: [name, name + 1] for name in range(3_000)} | {-1: [0, 0]}
    assert assignment(options) == {name: name + 1 for name in options}


def test_no_names_have_one_assignment():
    assert viable({}) == {}
