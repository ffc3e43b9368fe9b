"""Part 1 as a board of waits. Part 2 as a timetable whose buses line up one after another."""

from twostars.errors import TooLarge
from twostars.frames import Frame, Item, Panel, Trace, table, window
from twostars.lib.numbers import Congruence
from twostars.words import plural

from . import solution
from .solution import Notes

SHOWN = 12  # buses
TRIES = 3  # of each bus's failed steps


def trace(notes: Notes, part: int) -> Trace:
    buses = list(solution.in_service(notes).items())
    if sum(bus.bit_length() for _, bus in buses) > 10_000:
        raise TooLarge("These ids are too long to show: they have over 3,000 digits in all.")
    return _waits(notes, [bus for _, bus in buses]) if part == 1 else _lining_up(buses)


def _waits(notes: Notes, ids: list[int]) -> Trace:
    earliest, answer = solution.arrival(notes), solution.part1(notes)

    def board(known: int, best: int, current: int) -> list[Panel]:
        shown = window(len(ids), current, SHOWN)
        rows: list[list[Item]] = [
            [bus, f"{earliest + wait:,}", (f"{wait:,}", "gold" if index == best else "plain")]
            if index < known
            else [(bus, "dim"), "", ""]
            for index in shown
            for bus, wait in [(ids[index], -earliest % ids[index])]
        ]
        return [
            table(
                f"Departures from {earliest:,} on",
                ["Bus", "Next leaves at", "Wait"],
                rows,
                current=current - shown.start,
                key={"gold": "shortest wait"},
            )
        ]

    best = 0
    for index, bus in enumerate(ids):
        wait = -earliest % bus
        best = index if wait < -earliest % ids[best] else best
        record = ", the shortest so far" if best == index > 0 else ""
        caption = f"Bus {bus} means a wait of {plural(wait, 'minute')}{record}."
        yield Frame(caption, board(index + 1, best, index))
    caption = f"Bus {ids[best]} leaves first: {ids[best]} × {-earliest % ids[best]} = {answer:,}."
    yield Frame(caption, board(len(ids), best, best), answer)


def _lining_up(buses: list[tuple[int, int]]) -> Trace:
    times = Congruence(0, 1)
    caption = "Each bus must leave at its offset from one time. Start at 0, in steps of 1."
    yield Frame(caption, _timetable(buses, 0, 1, 0))
    for index, (offset, bus) in enumerate(buses):
        (time, step), times = times, solution.with_bus(times, offset, bus)
        steps = (times.remainder - time) // step
        for taken in range(1, min(steps, TRIES + 1)):
            tried = time + taken * step
            kept = ", and the buses above it still fit" if index else ""
            late = plural(-(tried + offset) % bus, "minute")
            caption = f"A step of {step:,} leaves bus {bus} late by {late}{kept}."
            yield Frame(caption, _timetable(buses, tried, step, index))
        caption = (
            f"Bus {bus} fits {'after ' + plural(steps, 'step') if steps else 'at once'}. "
            f"Steps of {times.modulus:,} will keep it so."
        )
        yield Frame(caption, _timetable(buses, *times, index, fitted=True))
    caption = f"Every bus fits at {times.remainder:,}. Every time that was skipped fails some bus."
    panels = _timetable(buses, *times, len(buses) - 1, fitted=True)
    yield Frame(caption, panels, times.remainder)


def _timetable(
    buses: list[tuple[int, int]], time: int, step: int, current: int, fitted: bool = False
) -> list[Panel]:
    shown = window(len(buses), current, SHOWN)
    rows: list[list[Item]] = []
    for index in shown:
        offset, bus = buses[index]
        late = -(time + offset) % bus
        verdict: Item = (f"{late:,} late" if late else "on time", "dim")
        if index < current + fitted:
            verdict = ("on time", "good")
        elif index == current:
            verdict = (f"{late:,} late" if late else "on time", "hot")
        rows.append([bus, offset, verdict])
    return [
        table("The search", ["Time", "Step"], [[(f"{time:,}", "gold"), f"{step:,}"]]),
        table(
            "The buses",
            ["Bus", "Offset", "Leaves"],
            rows,
            current=current - shown.start,
            key={"good": "fits from now on", "hot": "being fitted"},
        ),
    ]
