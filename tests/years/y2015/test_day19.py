from random import Random

import pytest

import twostars
from tests.support import Trial
from twostars.years.y2015.day19_medicine_for_rudolph.machine import Machine, Rule
from twostars.years.y2015.day19_medicine_for_rudolph.solution import shortest_way


def once(rules, molecule):
    return {
        molecule[:at] + new + molecule[at + len(old) :]
        for at in range(len(molecule))
        for old, new in rules
        if molecule.startswith(old, at)
    }


TRIAL = Trial(part1=lambda machine: len(once(*machine)), sizes=(2, 4, 7, 10))


@pytest.mark.parametrize("names", [("H", "O", "F"), ("H", "Ca", "Rn", "Y")])
def test_any_grammar_gives_a_way_as_short_as_growing_every_molecule_does(names):
    for rng in map(Random, range(25)):
        olds = ["e", *rng.choices(names, k=5)]
        rules = [Rule(old, "".join(rng.choices(names, k=rng.randint(1, 3)))) for old in olds]
        seen = level = {"e"}
        for steps in range(1, 5):
            level = {made for molecule in level for made in once(rules, molecule)} - seen
            seen = seen | level
            for molecule in sorted(level)[:5]:
                way, grown = shortest_way(Machine(rules, molecule)), "e"
                for move in way:
                    assert grown.startswith(move.rule.old, move.at)
                    grown = move.on(grown)
                assert (len(way), grown) == (steps, molecule)


def test_no_order_of_undoing_a_generated_molecule_is_a_dead_end():
    text = twostars.generate("2015/19")
    *lines, _, molecule = text.splitlines()
    rules, rng, steps = [line.split(" => ") for line in lines], Random(0), 0
    while molecule != "e":
        old, new = rng.choice([(old, new) for old, new in rules if new in molecule])
        molecule, steps = molecule.replace(new, old, 1), steps + 1
    assert str(steps) == twostars.solve("2015/19", 2, text)
