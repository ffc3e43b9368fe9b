"""Cathode-Ray Tube: an addx is a cycle that adds nothing, and then one that adds its number."""

from itertools import accumulate

from twostars.errors import InputError
from twostars.lib.idioms import batches
from twostars.lib.letters import spelled
from twostars.spec import Drawn
from twostars.text import Text
from twostars.words import plural

WIDTH, PIXELS = 40, 240
SAMPLED = range(20, 221, 40)


def parse(text: Text) -> list[int]:
    """What is added to the register at the end of each cycle."""
    changes: list[int] = []
    for index in range(len(text)):
        _, number = text.either(index, "noop", "addx {number}")
        changes += [0, *number]
    return changes


def part1(changes: list[int]) -> int:
    values = register(changes, SAMPLED[-1])
    return sum(cycle * values[cycle - 1] for cycle in SAMPLED)


def part2(changes: list[int]) -> Drawn:
    return spelled(screen(register(changes, PIXELS)), "The screen")


def register(changes: list[int], cycles: int) -> list[int]:
    """Its value during each of the first cycles."""
    values = list(accumulate(changes[: cycles - 1], initial=1))
    if len(values) < cycles:
        ran = plural(len(changes), "cycle")
        raise InputError(f"The program ends after {ran} of {cycles}. Was the paste cut off?")
    return values


def screen(values: list[int]) -> list[str]:
    return [
        "".join("#" if abs(sprite - column) <= 1 else "." for column, sprite in enumerate(row))
        for row in batches(values, WIDTH)
    ]
