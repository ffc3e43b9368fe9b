from itertools import product

import pytest

from twostars import InputError, NoAnswer, TooLarge, solve
from twostars.years.y2018.day12_subterranean_sustainability import blocks, solution

ID = "2018/12"
FAR = 50_000_000_000


def tunnel(pots, rule):
    """An input whose rules are a function of five pots, each 0 or 1."""
    lines = [
        "".join(".#"[pot] for pot in near) + " => " + ".#"[bool(rule(*near))]
        for near in product((0, 1), repeat=5)
    ]
    return "\n".join([f"initial state: {pots}", "", *lines])


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(solution, "MOST_ROWS", 100)


def test_plants_may_walk_left():
    assert solve(ID, 2, tunnel("#.#", lambda a, b, c, d, e: e)) == str(2 - 4 * FAR)


def test_plants_may_die_out():
    assert solve(ID, 2, tunnel("######", lambda a, b, c, d, e: b and c)) == "0"


def test_a_shape_may_drift_over_a_longer_period():
    text = "initial state: #\n..#.. => #\n.#... => #\n.##.. => #"  # #, ##, then # one on
    assert solve(ID, 2, text) == str(FAR // 2)
    assert solve(ID, 2, text, params={"generations": FAR + 1}) == str(FAR + 1)


def test_plants_may_walk_apart(short_search):
    text = "initial state: ##.....#\n.#... => #\n...## => #\n..##. => #"
    assert solve(ID, 2, text) == str(1 - 2 * FAR + 7 + FAR)


def test_a_row_may_grow_for_ever(short_search):
    assert solve(ID, 2, tunnel("#", lambda a, b, c, d, e: b or c)) == str(FAR * (FAR + 1) // 2)
    pascal = tunnel("#", lambda a, b, c, d, e: b ^ c)
    assert solve(ID, 2, pascal) == str(2 ** FAR.bit_count() * FAR // 2)


def test_a_chaotic_row_is_refused(short_search, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 5_000)
    with pytest.raises(TooLarge, match="do not settle"):
        solve(ID, 2, tunnel("#", lambda a, b, c, d, e: b ^ (c | d)))


@pytest.mark.parametrize("approach", ["hashlife", "sliding-shape"])
def test_empty_pots_that_sprout_have_a_sum_only_while_they_are_empty_again(approach):
    blinking = tunnel(".##", lambda a, b, c, d, e: not c)
    assert solve(ID, 2, blinking, approach=approach) == "3"
    with pytest.raises(NoAnswer, match="without end"):
        solve(ID, 1, blinking, approach=approach, params={"generations": 21})
    with pytest.raises(NoAnswer, match="without end"):
        solve(ID, 1, tunnel("#", lambda *near: True), approach=approach)


@pytest.mark.parametrize(
    ("rules", "line"), [("..#.. => #\n..#.. => .", 4), ("..#. => #", 3), ("", None)]
)
def test_rules_must_be_there_whole_and_consistent(rules, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"initial state: #\n\n{rules}")
    assert refusal.value.line == line
