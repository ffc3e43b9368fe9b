"""A grammar with the real one's build, and a molecule grown in it.

Each element leads from one state to another, and e from the first state to the last. An element
becomes two that lead the same way through a third state, or one and a list between Rn and Ar. Every
such split has its rule, so no order of undoing meets a dead end.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from twostars.making import lines

from .grammar import elements, grammar_of, is_even
from .machine import START, Machine, Rule

SHORT, LONG = ("B", "F", "H", "N", "O", "P"), ("Al", "Ca", "Mg", "Si", "Th", "Ti")
FIRST, LAST, INNER = "<", ">", "01"
LISTS = ("0", "1", "00", "01", "10", "11", "000")  # the states from which a list's items lead on


def generate(rng: Random, size: int, rare: bool) -> str:
    rules = _rules(rng, rare)
    growths: dict[str, list[tuple[str, ...]]] = {}
    for old, new in rules:
        growths.setdefault(old, []).append(elements(new))
    word = [START]
    while len(word) < size:
        at = rng.choice([at for at, element in enumerate(word) if element in growths])
        fitting = [new for new in growths[word[at]] if len(word) + len(new) - 1 <= size]
        [word[at : at + 1]] = rng.choices(fitting, [4 / len(new) ** 2 for new in fitting])
    return lines([*(f"{old} => {new}" for old, new in sorted(rules)), "", "".join(word)])


def _rules(rng: Random, rare: bool) -> list[Rule]:
    def split(p: str, r: str, q: str) -> str:
        return name[p, r] + name[r, q]

    def listed(states: str) -> str:
        return "Rn" + "Y".join(name[state, LAST] for state in states) + "Ar"

    ways = list(product(FIRST + INNER, INNER + LAST))
    ways.remove((FIRST, LAST))
    names = rng.sample(rng.sample(SHORT, 4) + rng.sample(LONG, 4), 8)
    name = dict(zip(ways, names)) | {(FIRST, LAST): START}
    rules = [Rule(name[p, q], split(p, r, q)) for (p, q), r in product(name, INNER)]
    for states in LISTS:
        r, q = rng.choices(INNER, k=2)
        rules += [Rule(name[p, q], name[p, r] + listed(states)) for p in FIRST + INNER]
    rules += [Rule(name[FIRST, rng.choice(INNER)], "C" + listed(s)) for s in rng.sample(LISTS, 4)]
    if rare:
        for p, q in rng.sample(ways, 3):
            r, s = rng.choices(INNER, k=2)
            rules.append(Rule(name[p, q], split(p, r, s) + name[s, q]))
    return rules


def rarity(machine: Machine) -> str | None:
    grammar = grammar_of(machine)
    if not grammar or not is_even(grammar):
        return "a replacement that makes neither two elements nor one and a list in Rn and Ar"
    if len({new for _, new in machine.rules}) < len(machine.rules):
        return "two replacements with the same result"
    return None


def shrinks(text: str) -> Iterator[str]:
    """The molecule with one replacement undone, wherever it can be or in one place."""
    *rules, _, molecule = text.splitlines()
    for count, rule in product((-1, 1), rules):
        old, _, new = rule.partition(" => ")
        if old != START and new and new in molecule:
            yield lines([*rules, "", molecule.replace(new, old, count)])
