"""The Tyranny of the Rocket Equation: fuel has mass, and needs fuel in its turn."""

from collections.abc import Iterator

from twostars.progress import tracked
from twostars.text import Text


def parse(text: Text) -> list[int]:
    return text.integers(0)


def part1(masses: list[int]) -> int:
    return sum(map(fuel, masses))


def part2(masses: list[int]) -> int:
    return sum(sum(loads(mass)) for mass in tracked(masses))


def fuel(mass: int) -> int:
    return mass // 3 - 2


def loads(mass: int) -> Iterator[int]:
    """The fuel for a mass, the fuel for that fuel, and so on."""
    while (mass := fuel(mass)) > 0:
        yield mass
