"""The flip-flops counting in binary, or for any other circuit its modules, press by press."""

from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Legend, Panel, Tone, Trace, cells, grid, table
from twostars.frames.stories import evolution
from twostars.frames.views import network
from twostars.progress import tracked
from twostars.words import brief, plural

from .circuit import BROADCASTER, Circuit, Machine
from .counters import Counter, counters
from .solution import part2, until_rx

LEGEND: Legend = {"0": ("off", "dim"), "1": ("on", "blue"), "!": ("makes the hub fire", "hot")}
SHOWN = 24  # counters, and digits of each


def trace(circuit: Circuit, part: int, *, presses: int = 0) -> Trace:
    found = counters(circuit)
    if part == 2 and found:
        return _periods(found, part2(circuit))

    def pressing(machine: Machine) -> Iterator[Machine]:
        yield machine
        if part == 2:
            yield from until_rx(machine)
        for _ in tracked(range(presses)):
            machine.press()
            yield machine

    def picture(machine: Machine) -> list[Panel]:
        sent = cells("Pulses", map(brief, (machine.lows, machine.highs)), indices=["low", "high"])
        if found:
            return [_digits(found, machine.presses), sent]
        tones: dict[str, Tone] = {name: "blue" for name, on in machine.on.items() if on}
        wires = {name: module.targets for name, module in circuit.items()}
        kinds = {name: module.kind for name, module in circuit.items()}
        key: dict[Tone, str] = {"blue": "on"}
        return [network("Modules", wires, BROADCASTER, tones=tones, notes=kinds, key=key), sent]

    def caption(number: int, machine: Machine) -> str:
        sent = plural(machine.lows + machine.highs, "pulse")
        return f"The modules have passed {sent} in {plural(number, 'press', 'presses')}."

    def ending(machine: Machine) -> tuple[str, int]:
        if part == 2:
            return f"Press {machine.presses:,} sends rx a low pulse.", machine.presses
        product = machine.lows * machine.highs
        return f"{machine.lows:,} low pulses times {machine.highs:,} high is {product:,}.", product

    return evolution(pressing(Machine(circuit)), picture, caption, ending)


def _periods(found: list[Counter], answer: int) -> Trace:
    def frame(press: int) -> Frame:
        firing = [counter.hub for counter in found if press % counter.period == 0]
        what = f"the hub {firing[0]} fires and clears its counter" if firing else "no hub fires"
        if press == answer:
            what = "all the hubs fire together, and rx gets a low pulse"
        rows = [[c.hub, brief(c.period), brief(press // c.period)] for c in found[:SHOWN]]
        panels = [_digits(found, press), table("Hubs", ["Hub", "Period", "Times fired"], rows)]
        return Frame(
            f"At press {brief(press)}, {what}.", panels, answer if press == answer else None
        )

    moments = {counter.period + more for counter in found for more in (-1, 0, 1)}
    for press in sorted({*range(1, 17), *moments, answer - 2, answer - 1, answer}):
        if 0 < press < answer:
            yield partial(frame, press)
    yield frame(answer)


def _digits(found: list[Counter], press: int) -> Panel:
    rows = []
    for chain, _, _, period in found[:SHOWN]:
        firing = press and press % period == 0
        digits = f"{period if firing else press % period:0{len(chain)}b}"[-SHOWN:]
        rows.append(digits.replace("1", "!") if firing else digits)
    width = max(map(len, rows))
    return grid("A counter to a row, lowest digit last", [r.rjust(width) for r in rows], LEGEND)
