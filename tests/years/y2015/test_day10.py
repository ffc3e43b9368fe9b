from itertools import groupby
from random import Random

from tests.support import Trial
from twostars.lib.idioms import last
from twostars.years.y2015.day10_elves_look_elves_say.solution import censuses, part1


def spoken(digits, *, rounds):
    for _ in range(rounds):
        digits = "".join(f"{len(list(run))}{digit}" for digit, run in groupby(digits))
    return len(digits)


TRIAL = Trial(spoken, spoken, (1, 2, 10, 30), lambda rng, part: {"rounds": rng.randint(0, 24)})


def test_the_splitting_rule_finds_conways_92_elements():
    census = last(censuses("1", 60))
    assert (len(census), max(map(len, census))) == (92, 42)


def test_any_digits_and_long_runs_split_rightly_and_into_few_kinds():
    for rng in map(Random, range(25)):
        digits = "".join(
            rng.choice("01122239") * rng.choice([1, 1, 2, 3, 12, 22]) for _ in range(4)
        )
        assert part1(digits, rounds=18) == spoken(digits, rounds=18)
        assert len(last(censuses(digits, 60))) < 100
