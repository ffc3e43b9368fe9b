"""Supply Stacks: crates that are moved one by one arrive in reverse order."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import plural

from .drawing import read_stacks


class Move(NamedTuple):
    crates: int
    source: int  # stacks are numbered from 1
    target: int


class Plan(NamedTuple):
    stacks: list[str]  # lowest crate first
    moves: list[Move]


def parse(text: Text) -> Plan:
    rows, rest = text.split(r" *\[", "a row of crates like “[A] [B]”")
    stacks, orders = read_stacks(rows, rest), rest[1:]
    moves = orders.each("move {count:natural} from {source:natural} to {target:natural}", Move)
    if not moves:
        raise InputError("Expected moves after the drawing. Was the paste cut off?")
    heights = dict(enumerate(map(len, stacks), 1))
    for index, (crates, source, target) in enumerate(moves):
        if source not in heights or target not in heights:
            raise orders.expected(index, f"stacks from 1 to {len(stacks)}")
        if crates > heights[source]:
            held = plural(heights[source], "crate")
            raise orders.error(index, f"Stack {source} holds only {held} by then.")
        heights[source] -= crates
        heights[target] += crates
    return Plan(stacks, moves)


def part1(plan: Plan) -> str:
    return tops(last(rearranged(plan, one_by_one=True)))


def part2(plan: Plan) -> str:
    return tops(last(rearranged(plan, one_by_one=False)))


def rearranged(plan: Plan, one_by_one: bool) -> Iterator[list[str]]:
    """The stacks at first and after each move, in one list that changes."""
    stacks = list(plan.stacks)
    yield stacks
    for crates, source, target in tracked(plan.moves):
        if source != target:
            stack = stacks[source - 1]
            cut = len(stack) - crates
            stacks[source - 1], lifted = stack[:cut], stack[cut:]
            stacks[target - 1] += lifted[::-1] if one_by_one else lifted
        yield stacks


def tops(stacks: list[str]) -> str:
    """An empty stack gives no letter."""
    return "".join(stack[-1:] for stack in stacks)
