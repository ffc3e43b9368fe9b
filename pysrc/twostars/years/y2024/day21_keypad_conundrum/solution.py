"""Keypad Conundrum: every press ends with all arms above on A, so each move has a fixed cost."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise, product

from twostars.lib.idioms import last
from twostars.lib.points import Point
from twostars.text import Text

Pad = tuple[str, ...]
NUMERIC: Pad = ("789", "456", "123", " 0A")
DIRECTIONAL: Pad = (" ^A", "<v>")
ARROWS = "A^<v>"
Costs = dict[tuple[str, str], int]  # your presses, to go from one key to another and press it
Routes = Callable[[Pad, str, str], list[str]]


def parse(text: Text) -> list[str]:
    return text.each(r"{digits:\d+}A", lambda digits: digits + "A")


def part1(codes: list[str], *, robots: int) -> int:
    return complexity(codes, robots, routes)


part2 = part1


def complexity(codes: list[str], robots: int, ways: Routes) -> int:
    costs = last(layers(robots, ways))
    return sum(presses(code, costs, ways) * int(code[:-1]) for code in codes)


def presses(code: str, costs: Costs, ways: Routes) -> int:
    return sum(cheapest(ways(NUMERIC, *move), costs)[0] for move in pairwise("A" + code))


def layers(robots: int, ways: Routes) -> Iterator[Costs]:
    """The costs on your own keypad, and then on each robot's in turn."""
    costs: Costs = dict.fromkeys(product(ARROWS, ARROWS), 1)
    yield costs
    for _ in range(robots):
        costs = {move: cheapest(ways(DIRECTIONAL, *move), costs)[0] for move in costs}
        yield costs


def cheapest(choices: list[str], costs: Costs) -> tuple[int, str]:
    return min((sum(costs[move] for move in pairwise("A" + keys)), keys) for keys in choices)


@cache
def routes(pad: Pad, start: str, end: str) -> list[str]:
    """What to type to have a key pressed: a route with one turn at most, that misses the gap."""
    (x, y), (u, v) = place(pad, start), place(pad, end)
    across, down = ">" * (u - x) + "<" * (x - u), "v" * (v - y) + "^" * (y - v)
    turns = {across + down + "A": pad[y][u], down + across + "A": pad[v][x]}
    return [keys for keys, corner in turns.items() if corner != " "]


def place(pad: Pad, key: str) -> Point:
    return next(Point(row.index(key), y) for y, row in enumerate(pad) if key in row)
