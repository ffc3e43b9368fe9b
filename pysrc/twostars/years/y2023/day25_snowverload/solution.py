"""Snowverload: three wires part two components exactly if no four separate routes join them."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import the
from twostars.lib.search import breadth_first, costs
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import plural, quoted

from .meta import WIRES

CUT = 3
NO_CUT = "No three wires part the components into two groups."
SEVERAL = "More than one set of three wires parts the components."
Wiring = dict[str, list[str]]
Flow = set[tuple[str, str]]  # the wires that routes use, each in its direction


class Joining(NamedTuple):
    """The separate routes, up to four, from a component to all the earlier ones."""

    name: str
    routes: int
    flow: Flow
    side: set[str]  # with only three routes, the components on its side of the cut


def parse(text: Text) -> Wiring:
    wiring: Wiring = {}
    rows = text.each("{name:word}: {others:words}")
    WIRES.check(sum(len(others) for _, others in rows))
    for index, (name, others) in enumerate(rows):
        for other in others:
            if other == name or name in wiring.get(other, ()):
                raise text.expected(index, f"a new wire from {quoted(name)} to another", other)
            wiring.setdefault(name, []).append(other)
            wiring.setdefault(other, []).append(name)
    return wiring


def part1(wiring: Wiring) -> int:
    side = far_side(wiring)
    return len(side) * (len(wiring) - len(side))


def far_side(wiring: Wiring) -> set[str]:
    return the((joining.side for joining in joinings(wiring) if joining.side), NO_CUT, SEVERAL)


def joinings(wiring: Wiring) -> Iterator[Joining]:
    """Every cut shows at the first component that lies beyond it, so none is missed."""
    first, *later = costs(breadth_first([next(iter(wiring))], wiring.__getitem__))
    if len(later) + 1 < len(wiring):
        raise NoAnswer("The components are in separate groups already. Is a line missing?")
    earlier = {first}
    for name in tracked(later):
        flow: Flow = set()
        routes, side = 0, set[str]()
        while routes <= CUT and not (side := add_route(wiring, flow, name, earlier)):
            routes += 1
        if routes < CUT:
            raise NoAnswer(f"{quoted(name)} can be cut off at just {plural(routes, 'wire')}.")
        if side and len(side) + len(near_side(wiring, flow, earlier)) < len(wiring):
            raise NoAnswer(SEVERAL)
        yield Joining(name, routes, flow, side)
        earlier.add(name)


def add_route(wiring: Wiring, flow: Flow, start: str, goals: Container[str]) -> set[str]:
    """Add a route to the flow, rerouting others if need be. Failing that, give all within reach."""
    came_from, queue = {start: start}, [start]
    for at in queue:
        for near in wiring[at]:
            if near not in came_from and (at, near) not in flow:
                came_from[near] = at
                queue.append(near)
                if near in goals:
                    while near != start:
                        before = came_from[near]
                        flow ^= {(near, before) if (near, before) in flow else (before, near)}
                        near = before
                    return set()
    return set(queue)


def near_side(wiring: Wiring, flow: Flow, goals: set[str]) -> dict[str, int]:
    """The components from which one more route could reach the goals."""
    return costs(breadth_first(goals, lambda at: [n for n in wiring[at] if (n, at) not in flow]))
