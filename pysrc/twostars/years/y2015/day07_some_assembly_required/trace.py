"""The wires in the order in which they settle, each with the bits that go in and come out."""

from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Ledger
from twostars.words import clipped

from .solution import Circuit, overridden, part1, signals

LEGEND: Legend = {
    "0": ("a bit that is 0", "dim"),
    "1": ("an input's 1", "blue"),
    "#": ("the wire's 1", "hot"),
}


def trace(circuit: Circuit, part: int) -> Trace:
    circuit = circuit if part == 1 else overridden(circuit, part1(circuit))
    known, ledger = signals(circuit), Ledger("Settled wires", "Wire", "Fed by", "Signal")

    def bits(wire: str) -> Panel:
        operation, inputs = circuit[wire]
        shown = inputs[:1] if operation.endswith("SHIFT") else inputs
        rows = [f"{known[s] if isinstance(s, str) else s:016b}" for s in shown]
        rows += [" " * 16, f"{known[wire]:016b}".replace("1", "#")]
        labels = [(17, y, clipped(str(name), 5)) for y, name in enumerate([*shown, "", wire])]
        return grid(operation or "A plain wire", (r + " " * 4 for r in rows), LEGEND, labels=labels)

    for wire, signal in known.items():
        operation, (*left, right) = circuit[wire]
        source = clipped(" ".join(map(str, [*left, operation, right])).strip())
        caption = f"Wire {clipped(wire)} gets {source}, which is {signal:,}."
        if source.isdigit():
            caption = f"Wire {clipped(wire)} is given {signal:,}."
        if part == 2 and wire == "b":
            caption = f"Wire b is overridden with {signal:,}, the first signal of wire a."
        yield ledger.step(caption, [clipped(wire), source, f"{signal:,}"], partial(bits, wire))
    yield ledger.end(f"Wire a carries {known['a']:,}.", known["a"])
