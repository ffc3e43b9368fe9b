"""Springdroid Adventure: each fall shows a stretch of hull, which rules out more scripts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

from ..intcode.machine import Computer, figure, printed, typed
from ..intcode.reading import Program, read
from .scripts import Rule, crosses, rules

GAITS = {1: ("WALK", ""), 2: ("RUN", "EFGHI")}  # the command, and the sensors past D


class Attempt(NamedTuple):
    rule: Rule
    hull: str  # on which the droid fell
    damage: int  # if it did not


def parse(text: Text) -> Program:
    return read(text, day=21)


def part1(program: Program) -> int:
    return last(attempts(program, *GAITS[1])).damage


def part2(program: Program) -> int:
    return last(attempts(program, *GAITS[2])).damage


def attempts(program: Program, command: str, far: str) -> Iterator[Attempt]:
    hulls: list[str] = []
    with Computer(700_000) as computer:
        original = computer.load(program)
        for rule in rules(far):
            if all(crosses(rule.jumps, hull) for hull in hulls):
                replies = original.copy().finish(typed([*rule.script(), command]))
                if damage := figure(replies):
                    yield Attempt(rule, "", damage)
                    return
                if not (shown := re.search(r"^#[#.]+$", printed(replies), re.MULTILINE)):
                    raise NoAnswer("The program reports neither the damage nor a fall.")
                hulls.append(shown[0])
                yield Attempt(rule, shown[0], 0)
    raise NoAnswer("No script that jumps for a near hole when it can land gets across this hull.")
