"""Linen Layout: how a beginning was made has no bearing on what can follow it."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import InputError
from twostars.progress import tracked
from twostars.text import Text

from .meta import STRIPES

COLOURS = "wubrg"
Trie = dict[
    str, tuple[bool, "Trie"]
]  # by the next stripe: whether a towel ends there, and the rest


class Onsen(NamedTuple):
    towels: list[str]
    designs: list[str]


def parse(text: Text) -> Onsen:
    """The towels may be wrapped over lines. One that is listed twice is still one pattern."""
    count = 1
    while count < len(text) and ("," in text.lines[count] or text.lines[count - 1].endswith(",")):
        count += 1
    towels, designs = text[:count].items(), text[count:]
    towels.characters(COLOURS)
    designs.characters(COLOURS)
    if not designs:
        raise InputError("Expected designs after the towels. Was the paste cut off?")
    STRIPES.check(max(map(len, designs.lines)))
    return Onsen(list(dict.fromkeys(towels.lines)), designs.lines)


def part1(onsen: Onsen) -> int:
    return sum(ways[-1] > 0 for ways in arrangements(onsen))


def part2(onsen: Onsen) -> int:
    return sum(ways[-1] for ways in arrangements(onsen))


def arrangements(onsen: Onsen) -> Iterator[list[int]]:
    """For each design, the ways to make its first 0, 1, 2 and so on stripes."""
    root = trie(onsen.towels)
    for design in tracked(onsen.designs):
        ways = [1] + [0] * len(design)
        for start, count in enumerate(ways):
            node, end = root, start
            for stripe in design[start:] if count else "":
                if stripe not in node:
                    break
                is_towel, node = node[stripe]
                end += 1
                if is_towel:
                    ways[end] += count
        yield ways


def trie(towels: list[str]) -> Trie:
    root: Trie = {}
    for towel in sorted(towels, key=len):  # so that a towel's last stripe is always new
        node = root
        for length, stripe in enumerate(towel[: STRIPES.most + 1], 1):
            _, node = node.setdefault(stripe, (length == len(towel), {}))
    return root
