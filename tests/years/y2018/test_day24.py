import textwrap
from random import Random

import pytest

from twostars import InputError, NoAnswer, TooLarge, generate, solve
from twostars.years.y2018.day24_immune_system_simulator_20xx import solution
from twostars.years.y2018.day24_immune_system_simulator_20xx.armies import Group, strengths
from twostars.years.y2018.day24_immune_system_simulator_20xx.rules import rounds

ID = "2018/24"


def group(units, hit_points, damage, initiative, traits=""):
    return (
        f"{units} units each with {hit_points} hit points {traits} with an attack that does "
        f"{damage} fire damage at initiative {initiative}\n"
    )


def armies(immune, infection):
    return f"Immune System:\n{immune}\nInfection:\n{infection}"


def to_the_letter(groups, boost):
    fought = [[g.units for g in groups], *(each.units for each in rounds(groups, boost))]
    return strengths(groups, fought[-1])


def test_skipping_boosts_misses_no_win_though_wins_come_and_go():
    rng, uneven, hopeless = Random(4), 0, 0
    for _ in range(150):
        groups = []
        for i, initiative in enumerate(rng.sample(range(9), rng.randint(3, 6))):
            numbers = rng.randint(1, 5), rng.randint(1, 9), rng.randint(0, 4)
            weak, immune = (frozenset(kind) for kind in rng.sample("abcd", 2))
            groups.append(Group(i % 2, *numbers, rng.choice("abc"), initiative, weak, immune))
        ends = [to_the_letter(groups, boost) for boost in range(46)]  # 45 kills any group
        wins = [boost for boost, (_, infection) in enumerate(ends) if not infection]
        found = solution.outcome(groups, 0, rising=True)
        if wins:
            assert found == (wins[0], *ends[wins[0]])
        else:
            assert found.infection
        uneven += bool(wins) and len(wins) < len(ends) - wins[0]
        hopeless += not wins
    assert uneven and hopeless


def test_a_stalemate_is_no_win():
    text = armies(group(2, 100, 1, 1), group(3, 100, 1, 2))
    with pytest.raises(NoAnswer, match="stalemate"):
        solve(ID, 1, text)
    assert solve(ID, 2, text) == solve(ID, 1, text, params={"boost": 49}) == "2"


def test_the_smallest_boost_may_be_none():
    assert solve(ID, 2, armies(group(9, 10, 2, 2), group(2, 10, 10, 1))) == "8"


@pytest.mark.parametrize("enemy", [group(5, 9, 1, 2, "(immune to fire)"), group(5, 10**9, 99, 2)])
def test_no_boost_wins(enemy):
    with pytest.raises(NoAnswer, match="boost"):
        solve(ID, 2, armies(group(3, 10, 1, 1), enemy))


def test_a_boost_past_64_bits():
    assert solve(ID, 2, armies(group(2, 1, 1, 2), group(1, 10**30, 1, 1))) == "2"


def test_a_battle_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(solution, "MOST_WORK", 3_000_000)
    with pytest.raises(TooLarge):
        solve(ID, 1, armies(group(1, 10**15, 1, 2), group(10**12, 1, 1, 1)))


@pytest.mark.parametrize("width", [14, 33, 70])
def test_wrapped_lines_are_joined(width):
    text = generate(ID, size=3)
    lines = [textwrap.fill(line, width, subsequent_indent=" ") for line in text.splitlines()]
    assert solve(ID, 2, "\n".join(lines)) == solve(ID, 2, text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (armies(group(1, 0, 1, 1), group(1, 1, 1, 2)), 2),
        (armies(group(1, 1, 1, 1, "(weak to a; immune to a)"), group(1, 1, 1, 2)), 2),
        (armies(group(1, 1, 1, 1, "(fond of a)"), group(1, 1, 1, 2)), 2),
        (armies(group(1, 1, 1, 1), group(1, 1, 1, 2)[:40]), 5),
        (armies(group(1, 1, 1, 1), ""), 4),
        ("Immune System:\n" + group(1, 1, 1, 1), None),
    ],
)
def test_a_bad_army_is_refused_at_its_line(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line


@pytest.mark.parametrize("approach", [None, "every-boost"])
def test_equal_initiatives_are_refused_only_if_they_matter(approach):
    text = armies(group(9, 100, 5, 1), group(2, 10, 1, 1))
    assert [solve(ID, part, text, approach=approach) for part in (1, 2)] == ["9", "9"]
    duel = armies(group(3, 1, 9, 7), group(2, 1, 9, 7))
    for part in (1, 2):
        with pytest.raises(NoAnswer, match=r"same initiative \(7\)"):
            solve(ID, part, duel, approach=approach)
    with pytest.raises(NoAnswer, match="stalemate"):
        solve(ID, 1, armies(group(1, 9, 1, 1), group(1, 9, 1, 1)), approach=approach)


def test_too_many_orders_of_attack_are_refused():
    with pytest.raises(TooLarge, match="orders"):
        solve(ID, 1, armies(group(9, 100, 5, 1) * 4, group(2, 10, 1, 1) * 4))
