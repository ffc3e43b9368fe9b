"""Hex Ed: two slanted axes name each hexagon, and give its distance without a search."""

from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.text import Text
from twostars.words import listed

Hexagon = tuple[int, int]  # steps to the south-east, and to the south
STEPS = {"n": (0, -1), "ne": (1, -1), "se": (1, 0), "s": (0, 1), "sw": (-1, 1), "nw": (-1, 0)}


def parse(text: Text) -> list[str]:
    steps: list[str] = []
    for index, line in enumerate(text.lines):
        for step in map(str.strip, line.removesuffix(",").split(",")):
            if step not in STEPS:
                what = f"{listed(STEPS, 'or')} as step {len(steps) + 1:,}"
                raise text.expected(index, what, step)
            steps.append(step)
    return steps


def part1(steps: list[str]) -> int:
    return distance(last(walk(steps)))


def part2(steps: list[str]) -> int:
    return max(map(distance, walk(steps)))


def walk(steps: list[str]) -> Iterator[Hexagon]:
    q = r = 0
    for step in steps:
        dq, dr = STEPS[step]
        q, r = q + dq, r + dr
        yield q, r


def distance(hexagon: Hexagon) -> int:
    q, r = hexagon
    return max(abs(q), abs(r), abs(q + r))
