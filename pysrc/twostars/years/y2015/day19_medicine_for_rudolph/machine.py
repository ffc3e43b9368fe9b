"""Replacements in a string, as the machine makes them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.lib.search import breadth_first, first
from twostars.progress import tracked

from .meta import LETTERS, MOLECULES

START = "e"
UNMAKEABLE = f"No replacements lead from {START} to the molecule."


class Rule(NamedTuple):
    old: str
    new: str


class Machine(NamedTuple):
    rules: list[Rule]
    molecule: str


class Move(NamedTuple):
    at: int  # in letters
    rule: Rule

    def on(self, molecule: str) -> str:
        return molecule[: self.at] + self.rule.new + molecule[self.at + len(self.rule.old) :]


def moves(rules: Iterable[Rule], molecule: str) -> Iterator[Move]:
    for rule in rules:
        at = -1
        while (at := molecule.find(rule.old, at + 1)) >= 0:
            yield Move(at, rule)


def results(rules: list[Rule], molecule: str) -> Iterator[tuple[Move, str]]:
    """Each single replacement, and what it makes."""
    possible = list(moves(rules, molecule))
    LETTERS.check(sum(len(molecule) + len(move.rule.new) for move in possible))
    return ((move, move.on(molecule)) for move in tracked(possible))


def searched(machine: Machine) -> list[Move]:
    """A shortest way, by undoing replacements in every order. It suits any rules, and few sizes."""
    undoing, letters = [Rule(new, old) for old, new in machine.rules], 0

    def earlier(molecule: str) -> Iterator[str]:
        nonlocal letters
        for move in moves(undoing, molecule):
            letters += len(molecule) + len(move.rule.new)
            if letters > LETTERS.most:
                raise LETTERS.error()
            yield move.on(molecule)

    steps = MOLECULES.over(breadth_first([machine.molecule], earlier))
    route = first(steps, lambda molecule: molecule == START, UNMAKEABLE).route()
    return [
        next(move for move in moves(machine.rules, before) if move.on(before) == after)
        for before, after in pairwise(reversed(route))
    ]
