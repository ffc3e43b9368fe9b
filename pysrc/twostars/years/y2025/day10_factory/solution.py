"""Factory: which buttons are pressed an odd number of times is part 1 over again."""

import re
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text

from .meta import BUTTONS, JOLTAGE
from .panel import Panel


class Machine(NamedTuple):
    lights: list[int]  # 1 for on
    buttons: list[list[int]]
    joltages: list[int]


def parse(text: Text) -> list[Machine]:
    form = r"[{lights:[.#]+}] {buttons:(?:\( ?\d+(?: ?, ?\d+)* ?\) ?)+} {{{joltages:naturals}}}"
    machines = [
        Machine(
            [int(light == "#") for light in lights],
            [list(map(int, wires.split(","))) for wires in re.findall(r"\((.*?)\)", buttons)],
            joltages,
        )
        for lights, buttons, joltages in text.each(form)
    ]
    text.check(machines, lambda m: len(m.joltages) == len(m.lights), "a joltage for each light")
    text.check(machines, well_wired, "buttons that list different lights, counted from 0")
    BUTTONS.check(max(len(machine.buttons) for machine in machines))
    JOLTAGE.check(max(max(machine.joltages) for machine in machines))
    return machines


def well_wired(machine: Machine) -> bool:
    return all(len({*b}) == len(b) and max(b) < len(machine.lights) for b in machine.buttons)


def part1(machines: list[Machine]) -> int:
    return sum(sum(presses(machine, 1, n)) for n, machine in enumerate(tracked(machines), 1))


def part2(machines: list[Machine]) -> int:
    return sum(sum(presses(machine, 2, n)) for n, machine in enumerate(tracked(machines), 1))


def presses(machine: Machine, part: int, number: int) -> list[int]:
    """How often to press each button, for the fewest presses in all."""
    if part == 1:
        found = Panel(machine.buttons, machine.lights).toggling()
    else:
        found = Panel(machine.buttons, machine.joltages).counting()
    if found is None:
        raise impossible(number, part)
    return found


def impossible(number: int, part: int) -> NoAnswer:
    return NoAnswer(
        f"No presses give machine {number:,} its {'lights' if part == 1 else 'joltages'}."
    )
