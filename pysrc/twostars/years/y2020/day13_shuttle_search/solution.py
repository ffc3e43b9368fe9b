"""Shuttle Search: the times that suit some buses have one period, so add a bus at a time."""

import re
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.numbers import Congruence, both
from twostars.progress import tracked
from twostars.text import Text

from .meta import BUSES, DIGITS


class Notes(NamedTuple):
    earliest: int | None
    buses: dict[int, int]  # the id at each offset
    places: int  # in the list, counting each x


def parse(text: Text) -> Notes:
    """The timestamp, which only part 1 needs, then the list, on the next line or the same."""
    if "," in text.lines[0]:
        index = 0
        stamp, line = text.match(0, r"(?:(\d+) (?!,))?(.*?),?", "a list of bus ids")
    else:
        index = 1
        [stamp] = text.match(0, r"(\d+)", "a timestamp")
        [line] = text.match(1, "(.*?),?", "a list of bus ids")
    entries = [entry.strip() for entry in line.split(",")]
    listed = {offset: entry for offset, entry in enumerate(entries) if entry != "x"}
    for entry in listed.values():
        if not re.fullmatch("0*[1-9][0-9]*", entry):
            raise text.expected(index, "a bus id above 0, or x", entry)
    text.ends_after(index + 1)
    BUSES.check(len(listed))
    DIGITS.check(sum(map(len, listed.values())))
    buses = {offset: int(entry) for offset, entry in listed.items()}
    return Notes(int(stamp) if stamp else None, buses, len(entries))


def part1(notes: Notes) -> int:
    earliest = arrival(notes)
    waits = {bus: -earliest % bus for bus in in_service(notes).values()}
    wait = min(waits.values())
    return score([bus for bus in waits if waits[bus] == wait], wait)


def part2(notes: Notes) -> int:
    times = Congruence(0, 1)
    for offset, bus in tracked(in_service(notes).items()):
        times = with_bus(times, offset, bus)
    return times.remainder


def with_bus(times: Congruence, offset: int, bus: int) -> Congruence:
    """Those of the times that the bus leaves `offset` minutes after."""
    if merged := both(times, Congruence(-offset, bus)):
        return merged
    raise clash(offset, bus)


def clash(offset: int, bus: int) -> NoAnswer:
    return NoAnswer(
        f"Bus {bus} never leaves at offset {offset:,} from a time that suits the buses before it: "
        "its id shares a factor with theirs, and the offsets disagree."
    )


def score(first: list[int], wait: int) -> int:
    """Part 1's answer, given all the buses that leave first."""
    if len(first) > 1 and wait:
        raise NoAnswer(f"Buses {first[0]} and {first[1]} tie for first, with different answers.")
    return first[0] * wait


def arrival(notes: Notes) -> int:
    if notes.earliest is None:
        raise NoAnswer("Part 1 needs a timestamp, on a line above the list of buses.")
    return notes.earliest


def in_service(notes: Notes) -> dict[int, int]:
    if not notes.buses:
        raise NoAnswer("No bus is in service: the list holds only x.")
    return notes.buses
