"""Radioisotope Thermoelectric Generators: pairs are interchangeable, so only their floors count."""

import re

from twostars.text import Text

from .search import Pair, shortest_route

FLOORS = "first", "second", "third", "fourth"
ITEM = re.compile(r"an? ([a-z]+)(?: (generator)|[- ]compatible (microchip))")
Building = dict[str, Pair]  # by element


def parse(text: Text) -> Building:
    floors: dict[tuple[str, str], int] = {}
    for floor, name in enumerate(FLOORS):
        [contents] = text.line(floor, f"The {name} floor contains {{items:text}}.")
        for item in re.split(r" ?, ?(?:and )?| and ", contents) * (contents != "nothing relevant"):
            if not (found := ITEM.fullmatch(item)):
                raise text.expected(floor, "a generator or a compatible microchip", item)
            key = found[1], found[2] or found[3]
            if key in floors:
                raise text.expected(floor, "each item once", item)
            floors[key] = floor
    text.ends_after(len(FLOORS))
    for (element, _), floor in floors.items():
        if (element, "generator") not in floors or (element, "microchip") not in floors:
            raise text.expected(floor, "only elements with a generator and a microchip", element)
    return {name: Pair(floors[name, "generator"], floors[name, "microchip"]) for name, _ in floors}


def part1(building: Building) -> int:
    return part2(building, extra=0)


def part2(building: Building, *, extra: int) -> int:
    return len(shortest_route([*building.values(), *[Pair(0, 0)] * extra])) - 1
