"""Cryostasis: a copy of the machine is a saved game, on which anything can be tried."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

from ..intcode.machine import Computer, Machine
from ..intcode.reading import Program, read
from .meta import ITEMS
from .ship import Ship, explored, say


class Weighing(NamedTuple):
    load: list[str]
    verdict: str  # "too light", "too heavy" or "right"
    password: str = ""


def parse(text: Text) -> Program:
    return read(text, day=25)


def part1(program: Program) -> str:
    with Computer(1_500_000) as computer:
        droid = computer.load(program)
        return last(weighings(droid, explored(droid))).password


def weighings(droid: Machine, ship: Ship) -> Iterator[Weighing]:
    """Fetch the safe items, and step on the floor with each load that is not yet ruled out."""
    items = list(ship.safe)
    ITEMS.check(len(items))
    checkpoint, door = ship.floor
    stops = [ship.start, *ship.safe.values(), checkpoint]
    for item, leg in zip(items, pairwise(stops)):
        say(droid, *ship.way(*leg), f"take {item}")
    say(droid, *ship.way(*stops[-2:]))

    held = frozenset(items)
    loads = [frozenset[str]()]
    for item in items:  # each differs by one item from the one before
        loads += [load | {item} for load in reversed(loads)]
    while loads:  # half of the items rule out most, whichever the verdict
        load = min(loads, key=lambda load: abs(2 * len(load) - len(items)))
        changes = [f"{'take' if i in load else 'drop'} {i}" for i in items if i in load ^ held]
        reply, held = say(droid, *changes, door), load
        carried = [item for item in items if item in load]
        if "heavier" in reply:  # it says so of the other droids
            loads = [other for other in loads if not other <= load]
            yield Weighing(carried, "too light")
        elif "lighter" in reply:
            loads = [other for other in loads if not other >= load]
            yield Weighing(carried, "too heavy")
        elif numbers := re.findall(r"\d+", reply.rpartition("==")[2]):
            yield Weighing(carried, "right", numbers[-1])
            return
        else:
            raise NoAnswer("The floor gives neither a verdict nor a password.")
    raise NoAnswer("No load of the safe items has the weight that the floor wants.")
