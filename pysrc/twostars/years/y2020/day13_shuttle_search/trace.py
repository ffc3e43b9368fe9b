"""Part 1 as a board of waits. Part 2 as a timetable whose buses line up one after another."""

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, table, window
from twostars.frames.ledgers import Ledger
from twostars.lib.numbers import Congruence
from twostars.limits import Limit
from twostars.words import plural

from .solution import Notes, arrival, in_service, part1, with_bus

BITS = Limit(10_000, "The ids that are shown have at most {} bits in all.")
TRIES = 3  # of each bus's failed steps
KEY: Key = {"good": "fits from now on", "hot": "being fitted"}


def trace(notes: Notes, part: int) -> Trace:
    buses = in_service(notes)
    BITS.check(sum(bus.bit_length() for bus in buses.values()))
    return _waits(notes) if part == 1 else _lining_up(list(buses.items()))


def _waits(notes: Notes) -> Trace:
    earliest, answer = arrival(notes), part1(notes)
    ledger = Ledger(f"Departures from {earliest:,} on", "Bus", "Leaves at", "Wait", "Best bus")
    best = None
    for bus in notes.buses.values():
        wait = -earliest % bus
        if record := best is None or wait < -earliest % best:
            best = bus
        caption = f"Bus {bus} means a wait of {plural(wait, 'minute')}"
        caption += ", the shortest so far." if record else "."
        shown: Item = f"{wait:,}", "good" if record else "plain"
        yield ledger.step(caption, [bus, f"{earliest + wait:,}", shown, f"{best}"])
    wait, bus = min((-earliest % bus, bus) for bus in notes.buses.values())
    yield ledger.end(f"Bus {bus} leaves first: {bus} × {wait} = {answer:,}.", answer)


def _lining_up(buses: list[tuple[int, int]]) -> Trace:
    times = Congruence(0, 1)
    caption = "Each bus must leave at its offset from one time. Start at 0, in steps of 1."
    yield Frame(caption, _timetable(buses, 0, 1, 0, "hot"))
    for index, (offset, bus) in enumerate(buses):
        time, step = times
        times = with_bus(times, offset, bus)
        steps = (times.remainder - time) // step
        for tried in range(time + step, time + min(steps, TRIES + 1) * step, step):
            kept = ", and the buses above it still fit" if index else ""
            late = plural(-(tried + offset) % bus, "minute")
            caption = f"A step of {step:,} leaves bus {bus} late by {late}{kept}."
            yield Frame(caption, _timetable(buses, tried, step, index, "hot"))
        when = f"after {plural(steps, 'step')}" if steps else "at once"
        panels = _timetable(buses, *times, index, "good")
        yield Frame(f"Bus {bus} fits {when}. Steps of {times.modulus:,} will keep it so.", panels)
    caption = f"Every bus fits at {times.remainder:,}. Every time that was skipped fails some bus."
    yield Frame(caption, panels, times.remainder)


def _timetable(
    buses: list[tuple[int, int]], time: int, step: int, at: int, now: Tone
) -> list[Panel]:
    shown = window(len(buses), at)
    rows: list[list[Item]] = []
    for index in shown:
        offset, bus = buses[index]
        late = -(time + offset) % bus
        tone: Tone = "good" if index < at else now if index == at else "dim"
        rows.append([bus, offset, (f"{late:,} late" if late else "on time", tone)])
    return [
        table("The search", ["Time", "Step"], [[(f"{time:,}", "gold"), f"{step:,}"]]),
        table("The buses", ["Bus", "Offset", "Leaves"], rows, current=at - shown.start, key=KEY),
    ]
