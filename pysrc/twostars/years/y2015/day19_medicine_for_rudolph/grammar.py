"""The replacements as a grammar of elements, and two ways to derive the molecule in it.

Both give their moves from left to right, so a move's place is its place in the finished molecule.
"""

import re
from heapq import heappop, heappush
from itertools import accumulate
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import tracked

from .machine import START, UNMAKEABLE, Machine, Move, Rule
from .meta import JOINS

Word = tuple[str, ...]
WEIGHTS = {"Rn": 0, "Ar": 0, "Y": -1}  # any other element weighs 1


class Grammar(NamedTuple):
    rules: dict[Rule, Word]  # with the elements that each makes
    word: Word  # the molecule


class Piece(NamedTuple):
    """The cheapest way for one element to grow into a stretch of the molecule."""

    steps: int
    rule: Rule | None  # None: the element stands there itself
    cuts: tuple[int, ...]  # where the rule's elements begin, and where the last ends


def elements(molecule: str) -> Word:
    return tuple(re.findall("[A-Z][a-z]*|.", molecule))


def grammar_of(machine: Machine) -> Grammar | None:
    """None if a replacement could take more or less than one whole element."""
    olds = {old for old, _ in machine.rules}
    if all(len(old) == 1 for old in olds):
        return Grammar({rule: tuple(rule.new) for rule in machine.rules}, tuple(machine.molecule))
    rules = {rule: elements(rule.new) for rule in machine.rules}
    known = olds.union(*rules.values())
    if (
        any(len(elements(old)) > 1 for old in olds)
        or any(element.islower() for new in rules.values() for element in new)
        or any(old in element and old != element for old in olds for element in known)
    ):
        return None
    return Grammar(rules, elements(machine.molecule))


def weight(word: Word) -> int:
    return sum(WEIGHTS.get(element, 1) for element in word)


def is_even(grammar: Grammar) -> bool:
    """Whether every replacement adds a weight of 1, so that all ways are equally long."""
    return all(weight(new) == weight((old,)) + 1 for (old, _), new in grammar.rules.items())


def reduced(grammar: Grammar) -> list[Move] | None:
    """Some way, by undoing whatever can be undone, from the right. None at a dead end."""
    undo = {new[::-1]: rule for rule, new in grammar.rules.items() if len(new) > 1}
    lengths = sorted(set(map(len, undo)))
    stack: list[str] = []
    found: list[Move] = []
    at = sum(map(len, grammar.word))
    for element in reversed(grammar.word):
        stack.append(element)
        at -= len(element)
        while top := next((t for n in lengths if (t := tuple(stack[-n:])) in undo), None):
            stack[-len(top) :] = [undo[top].old]
            found.append(Move(at, undo[top]))
    return found[::-1] if stack == [START] else None


def parsed(grammar: Grammar) -> list[Move]:
    """A shortest way, from the cheapest piece for each element and stretch."""
    chart = _chart(grammar)
    if len(grammar.word) not in chart[0].get(START, {}):
        raise NoAnswer(UNMAKEABLE)
    places = [0, *accumulate(map(len, grammar.word))]
    found, waiting = [], [(START, 0, len(grammar.word))]
    while waiting:
        element, start, end = waiting.pop()
        _, rule, cuts = chart[start][element][end]
        if rule:
            found.append(Move(places[start], rule))
            waiting += reversed(list(zip(grammar.rules[rule], cuts, cuts[1:])))
    return found


def _chart(grammar: Grammar) -> list[dict[str, dict[int, Piece]]]:
    """By start, element and end. At one start, the short and cheap pieces are settled first."""
    led_by: dict[str, list[Rule]] = {}
    for each, made in grammar.rules.items():
        led_by.setdefault(made[0], []).append(each)
    chart: list[dict[str, dict[int, Piece]]] = [{} for _ in range(len(grammar.word) + 1)]
    joins = 0
    for start in tracked(range(len(grammar.word))[::-1]):
        heap = [(start + 1, Piece(0, None, ()), grammar.word[start])]
        offered = {(grammar.word[start], start + 1): 0}
        while heap:
            end, piece, element = heappop(heap)
            if chart[start].setdefault(element, {}).setdefault(end, piece) is not piece:
                continue
            for rule in led_by.get(element, ()):
                reach: dict[int, tuple[int, tuple[int, ...]]] = {end: (piece.steps, (start, end))}
                for following in grammar.rules[rule][1:]:
                    before, reach = reach, {}
                    for cut, (steps, cuts) in before.items():
                        for stop, (more, _, _) in chart[cut].get(following, {}).items():
                            joins += 1
                            if stop not in reach or steps + more < reach[stop][0]:
                                reach[stop] = steps + more, (*cuts, stop)
                for stop, (steps, cuts) in reach.items():
                    if steps + 1 < offered.get((rule.old, stop), steps + 2):
                        offered[rule.old, stop] = steps + 1
                        heappush(heap, (stop, Piece(steps + 1, rule, cuts), rule.old))
            if joins > JOINS.most:
                raise JOINS.error()
    return chart
