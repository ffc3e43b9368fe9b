"""Aunt Sue: what is not remembered rules nobody out."""

import re
from collections.abc import Callable, Mapping
from operator import eq, gt, lt

from twostars.lib.idioms import the
from twostars.text import Text

TAPE = {
    "children": 3, "cats": 7, "samoyeds": 2, "pomeranians": 3, "akitas": 0,
    "vizslas": 0, "goldfish": 5, "trees": 3, "cars": 2, "perfumes": 1,
}  # fmt: skip
Tests = Mapping[str, Callable[[int, int], bool]]  # where a reading is not exact
RANGES: Tests = {"cats": gt, "trees": gt, "pomeranians": lt, "goldfish": lt}
THING = re.compile(rf" ?({'|'.join(TAPE)}) ?: ?([0-9]+) ?")
Aunts = dict[int, dict[str, int]]


def parse(text: Text) -> Aunts:
    rows = text.each("Sue {number:natural}: {things:.+}")
    text.distinct((number for number, _ in rows), "Sue")
    aunts: Aunts = {number: {} for number, _ in rows}
    for index, (number, things) in enumerate(rows):
        for thing in things.split(","):
            found = THING.fullmatch(thing)
            if not found or found[1] in aunts[number]:
                what = "a new thing from the tape with its amount, like “cats: 4”"
                raise text.expected(index, what, thing.strip())
            aunts[number][found[1]] = int(found[2])
    return aunts


def part1(aunts: Aunts) -> int:
    return sender(aunts, {})


def part2(aunts: Aunts) -> int:
    return sender(aunts, RANGES)


def sender(aunts: Aunts, tests: Tests) -> int:
    fitting = (number for number, things in aunts.items() if fits(things, tests))
    return the(fitting, "No aunt fits the tape.", "More than one aunt fits the tape.")


def fits(things: Mapping[str, int], tests: Tests) -> bool:
    return all(tests.get(thing, eq)(amount, TAPE[thing]) for thing, amount in things.items())
