import textwrap
from random import Random

import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, generate, solve
from twostars.years.y2018.day24_immune_system_simulator_20xx import fighting
from twostars.years.y2018.day24_immune_system_simulator_20xx.armies import Group, strengths
from twostars.years.y2018.day24_immune_system_simulator_20xx.rules import rounds

ID = "2018/24"
TRIAL = Trial(sizes=(1, 2, 3))


def group(units, hit_points, damage, initiative):
    return (
        f"{units} units each with {hit_points} hit points with an attack that does "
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
        found = fighting.outcome(groups, 0, rising=True)
        if wins:
            assert found == (wins[0], *ends[wins[0]])
        else:
            assert found.infection
        uneven += bool(wins) and len(wins) < len(ends) - wins[0]
        hopeless += not wins
    assert uneven and hopeless


def test_a_battle_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(fighting, "WORK", fighting.WORK._replace(most=3_000_000))
    with pytest.raises(TooLarge):
        solve(ID, 1, armies(group(1, 10**15, 1, 2), group(10**12, 1, 1, 1)))


@pytest.mark.parametrize("width", [14, 33, 70])
def test_wrapped_lines_are_joined(width):
    text = generate(ID, size=3)
    lines = [textwrap.fill(line, width, subsequent_indent=" ") for line in text.splitlines()]
    assert solve(ID, 2, "\n".join(lines)) == solve(ID, 2, text)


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
