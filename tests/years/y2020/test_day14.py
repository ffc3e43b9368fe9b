from random import Random

import pytest

from tests.support import Trial
from twostars import TooLarge, solve
from twostars.kernel import engines
from twostars.years.y2020.day14_docking_data import crowds, cubes

ID = "2020/14"

TRIAL = Trial()


def program(*writes):
    return "".join(f"mask = {mask:0>36}\nmem[{at}] = {value}\n" for mask, at, value in writes)


def crowded(seed):
    rng = Random(seed)
    masks = ("".join(rng.choices("01X", (3, 1, 4), k=9)) for _ in range(50))
    return program(*((mask, rng.getrandbits(9), rng.randrange(1_000)) for mask in masks))


@pytest.mark.parametrize("few", [0, 8, 99])
def test_each_way_to_count_agrees_with_listing(monkeypatch, few):
    monkeypatch.setattr(cubes, "FEW", few)
    for text in map(crowded, range(4)):
        assert solve(ID, 2, text) == solve(ID, 2, text, approach="list-addresses")


@pytest.mark.parametrize("short", [0, 4, crowds.SHORT])
def test_splitting_agrees_with_listing_wherever_it_stops(monkeypatch, short):
    monkeypatch.setattr(crowds, "SHORT", short)
    monkeypatch.setattr(crowds, "BATCH", 100)
    with engines.interpreted():
        assert solve(ID, 2, crowded(9)) == solve(ID, 2, crowded(9), approach="list-addresses")


def test_a_crowd_of_wide_writes_agrees_with_inclusion_and_exclusion():
    rng = Random(14)
    masks = ["".join(rng.choices("01X", (3, 3, 14), k=36)) for _ in range(70)]
    text = program(*((mask, 0, value) for value, mask in enumerate(masks)))
    fixed = [int(mask.replace("0", "1").replace("X", "0"), 2) for mask in masks]
    found = [(bits, int(mask.replace("X", "0"), 2)) for bits, mask in zip(fixed, masks)]
    total = sum(i * cubes.uncovered(cube, found[i + 1 :]) for i, cube in enumerate(found))
    assert solve(ID, 2, text) == str(total)


def test_every_bit_may_float():
    text = program(("X" * 36, 0, 3), ("X" * 35 + "1", 0, 5), ("0", 2, 0))
    assert solve(ID, 2, text) == str(3 * (2**35 - 1) + 5 * 2**35)
    with pytest.raises(TooLarge):
        solve(ID, 2, text, approach="list-addresses")


def test_many_wide_writes_leave_one_address():
    halves = [("X" * bit + "1" + "X" * (35 - bit), 0, 0) for bit in range(36)]
    assert solve(ID, 2, program(("X" * 36, 0, 7), *halves)) == "7"


def test_counting_gives_up_at_its_limit(monkeypatch):
    monkeypatch.setattr(crowds, "STEPS", crowds.STEPS._replace(most=50))
    with pytest.raises(TooLarge):
        solve(ID, 2, crowded(0))


def test_a_hopeless_count_is_refused_from_a_sample(monkeypatch):
    monkeypatch.setattr(crowds, "STEPS", crowds.STEPS._replace(most=30_000_000))
    monkeypatch.setattr(crowds, "SLOW", 300_000)
    rng = Random(1)
    masks = ["".join(rng.sample("X" * 30 + "000111", 36)) for _ in range(600)]
    with pytest.raises(TooLarge, match="sample"):
        solve(ID, 2, program(*((mask, 0, 1) for mask in masks)))


def test_a_sample_lets_a_long_but_easy_count_go_on(monkeypatch):
    text = "".join(map(crowded, range(4)))
    monkeypatch.setattr(crowds, "SLOW", 100)
    assert solve(ID, 2, text) == solve(ID, 2, text, approach="list-addresses")
