"""Proboscidea Volcanium: only the order in which the working valves are opened matters."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.search import Step, breadth_first, costs
from twostars.text import Text

from .meta import FLOW, WORKING
from .plans import best_orders

START = "AA"


class Cave(NamedTuple):
    flows: dict[str, int]
    tunnels: dict[str, list[str]]


def parse(text: Text) -> Cave:
    valves = text.each(
        "Valve {name:word} has flow rate={flow:natural}; "
        "{_tunnels:tunnel|tunnels} {_lead:lead|leads} to {_valves:valve|valves} {others:words}"
    )
    text.distinct((name for name, _, _ in valves), "The valve")
    flows = {name: flow for name, flow, _ in valves}
    for index, (_, _, others) in enumerate(valves):
        for other in others:
            if other not in flows:
                raise text.expected(index, "a valve that has a line of its own", other)
    if START not in flows:
        raise InputError(f"Expected a valve {START} to start from, but found none.")
    return Cave(flows, {name: others for name, _, others in valves})


def part1(cave: Cave, *, minutes: int) -> int:
    return plan(cave, minutes, together=False)[0]


def part2(cave: Cave, *, minutes: int) -> int:
    return plan(cave, minutes, together=True)[0]


def walks(cave: Cave, start: str) -> Iterator[Step[str]]:
    return breadth_first([start], cave.tunnels.__getitem__)


def timetable(cave: Cave, minutes: int) -> tuple[list[str], list[list[int]]]:
    """The working valves, and the minutes to reach and open each: from each, then from AA."""
    working = [valve for valve in costs(walks(cave, START)) if cave.flows[valve]]
    WORKING.check(len(working))
    FLOW.check(max(cave.flows.values()))
    distances = [costs(walks(cave, valve)) for valve in [*working, START]]
    return working, [[row.get(valve, minutes) + 1 for valve in working] for row in distances]


def plan(cave: Cave, minutes: int, together: bool) -> tuple[int, list[list[str]]]:
    """The most pressure, and the valves that each worker opens, in order."""
    working, delays = timetable(cave, minutes)
    flows = [cave.flows[valve] for valve in working]
    pressure, orders = best_orders(flows, delays, minutes, together)
    return pressure, [[working[valve] for valve in order] for order in orders]
