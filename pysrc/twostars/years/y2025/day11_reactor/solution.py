"""Reactor: the paths from a device are those from its outputs, added up."""

from collections import defaultdict
from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.search import bottom_up, breadth_first, costs
from twostars.text import Text
from twostars.words import quoted

from .meta import DEVICES

Rack = dict[str, list[str]]
ROUTES = {1: ("you", ()), 2: ("svr", ("dac", "fft"))}  # each part's start, and its stops


def parse(text: Text) -> Rack:
    devices = text.each("{device:[a-z]+}: {outputs:words}")
    DEVICES.check(len(devices))
    text.distinct((name for name, _ in devices), "The device")
    text.check(devices, lambda device: device[0] != "out", "a device other than “out”")
    text.check(devices, lambda device: len({*device[1]}) == len(device[1]), "no output twice")
    rack: Rack = dict(devices) | {"out": []}
    for index, (_, outputs) in enumerate(devices):
        for name in outputs:
            if name not in rack:
                raise text.error(index, f"{quoted(name)} has no line. Was the paste cut off?")
    return rack


def part1(rack: Rack) -> int:
    return paths(rack, *ROUTES[1])


def part2(rack: Rack) -> int:
    return paths(rack, *ROUTES[2])


def paths(rack: Rack, start: str, stops: tuple[str, ...]) -> int:
    return dict(counts(rack, start, stops))[start][len(stops)]


def counts(rack: Rack, start: str, stops: tuple[str, ...]) -> Iterator[tuple[str, list[int]]]:
    """Each device after its outputs, with its paths to the exit by how many stops they pass."""
    for name in (start, *stops):
        if name not in rack:
            raise NoAnswer(f"This part needs a device called “{name}”, and there is none.")
    onward = without_dead_ends(rack)
    known: dict[str, list[int]] = {}
    for name in bottom_up([start], onward.__getitem__, endless):
        ending = [int(name == "out")] + [0] * len(stops)
        found = list(map(sum, zip(ending, *map(known.__getitem__, onward[name]))))
        known[name] = [0, *found[:-1]] if name in stops else found
        yield name, known[name]


def without_dead_ends(rack: Rack) -> Rack:
    """A loop from which no cable leads to the exit adds no paths."""
    feeding = defaultdict(list)
    for name, outputs in rack.items():
        for output in outputs:
            feeding[output].append(name)
    live = costs(breadth_first(["out"], feeding.__getitem__))
    return {
        name: [output for output in outputs if output in live] for name, outputs in rack.items()
    }


def endless(name: str) -> str:
    return f"Data can come back to {quoted(name)}, so the paths to “out” never end."
