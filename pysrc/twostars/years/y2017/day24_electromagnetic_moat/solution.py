"""Electromagnetic Moat: a bridge is a trail in a graph whose nodes are the kinds of port."""

from twostars.lib.idioms import last
from twostars.text import Text

from .meta import COMPONENTS, PINS
from .search import Component, better_bridges

LENGTH = 2 * PINS.most * COMPONENTS.most  # worth more than any strength


def parse(text: Text) -> list[Component]:
    components = text.each("{port:natural}/{other_port:natural}")
    COMPONENTS.check(len(components))
    PINS.check(max(map(max, components)))
    return components


def part1(components: list[Component]) -> int:
    return strength(best(components, bonus=0))


def part2(components: list[Component]) -> int:
    return strength(best(components, bonus=LENGTH))


def best(components: list[Component], bonus: int) -> list[Component]:
    return last(better_bridges(components, bonus))


def strength(bridge: list[Component]) -> int:
    return sum(map(sum, bridge))
