import json

import pytest

from tests.support import Trial, read
from twostars import NoAnswer, TooLarge, catalog, generate, solve
from twostars.services import watching
from twostars.years.y2020.day07_handy_haversacks.generate import shrinks

ID = "2020/7"

TRIAL = Trial()
every_approach = pytest.mark.parametrize("approach", ["open-every-bag", "each-colour-once"])


def rules(**contents):
    lines = [
        f"{colour} bags contain {', '.join(f'{item} bags' for item in items) or 'no other bags'}."
        for colour, items in contents.items()
    ]
    return "\n".join(lines).replace("GOLD", "shiny gold")


def levels(depth, count):
    names = ["GOLD", *("".join(chr(97 + int(d)) for d in str(n)) for n in range(depth))]
    return rules(**{a: [f"{count} {b}" for b in names[i + 1 : i + 3]] for i, a in enumerate(names)})


@every_approach
def test_a_colour_reached_twice_is_one_holder_but_is_totalled_twice(approach):
    text = rules(a=["1 b", "1 GOLD"], b=["1 GOLD"], GOLD=["2 c", "3 d"], c=["5 d"], d=[])
    assert [solve(ID, part, text, approach=approach) for part in (1, 2)] == ["2", "15"]


@every_approach
def test_gold_in_a_cycle_can_hold_itself_and_has_no_total(approach):
    text = rules(GOLD=["1 a"], a=["1 GOLD"])
    assert solve(ID, 1, text, approach=approach) == "2"
    with pytest.raises(NoAnswer, match="no end"):
        solve(ID, 2, text, approach=approach)


@every_approach
def test_cycles_and_missing_rules_matter_only_inside_gold(approach):
    text = rules(a=["1 b", "1 x"], b=["1 a", "1 GOLD"], GOLD=["0 a", "1 c", "2 c"], c=[])
    assert [solve(ID, part, text, approach=approach) for part in (1, 2)] == ["2", "3"]
    with pytest.raises(NoAnswer, match="“x”"):
        solve(ID, 2, rules(GOLD=["1 x"]), approach=approach)


def test_deep_rules_with_very_many_paths():
    low, high = 0, 1
    for _ in range(1_999):
        low, high = high, low + high + 2
    assert solve(ID, 2, levels(2_000, 1)) == str(high)
    with pytest.raises(TooLarge):
        solve(ID, 2, levels(2_000, 1), approach="open-every-bag")


def test_a_count_past_the_limit_is_refused():
    with pytest.raises(TooLarge):
        solve(ID, 2, levels(200, 10**90))


def test_shrinking_leaves_no_colour_without_a_rule():
    text = generate(ID, size=8)
    totals = [int(solve(ID, 2, less)) for less in shrinks(text)]
    assert min(totals) < max(totals) <= int(solve(ID, 2, text))


@pytest.mark.parametrize("holders", [0, 3, 30])
def test_the_step_through_draws_a_cycle_with_any_number_of_holders(holders):
    outer = {"x" * length: ["1 GOLD", "1 a"] for length in range(1, holders + 1)}
    text = rules(GOLD=["1 a"], a=["1 GOLD", "1 a"], **outer)
    film = watching.record(read(catalog.find(ID), text), 1)
    assert film.answer == str(holders + 2)
    for frame in map(json.loads, film.frames):
        graph = frame["panels"][-1]
        ends = {edge[end] for edge in graph["edges"] for end in ("source", "target")}
        assert ends <= {node["name"] for node in graph["nodes"]}
