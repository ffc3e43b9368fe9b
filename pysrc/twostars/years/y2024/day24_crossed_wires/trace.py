"""The signals running through the gates, and the adder a bit at a time with its crossed wires."""

from functools import partial

from twostars.frames import Edge, Frame, Item, Key, Node, Panel, Tone, Trace, cells, graph, window
from twostars.frames.views import network
from twostars.words import brief, listed

from .adder import Circuit, Gate, repair
from .solution import outputs, part1, signals

KEY: Key = {"bad": "swapped", "good": "put right"}
BITS = 48  # that are drawn


def trace(circuit: Circuit, part: int, *, swaps: int = 0) -> Trace:
    return _running(circuit) if part == 1 else _mending(circuit, swaps)


def _running(circuit: Circuit) -> Trace:
    values, bits = dict(circuit.starts), outputs(circuit)[:BITS][::-1]

    def picture(wire: str) -> list[Panel]:
        near = [wire, *(circuit.gates[wire].inputs if wire in circuit.gates else ())]
        gates = {name: circuit.gates[name] for name in near if name in circuit.gates}
        shown = dict.fromkeys([*near, *(name for gate in gates.values() for name in gate.inputs)])
        onward = {name: [to for to, gate in gates.items() if name in gate.inputs] for name in shown}
        notes = {n: f"{gates[n].kind} = {values[n]}" if n in gates else values[n] for n in shown}
        tones: dict[str, Tone] = {name: "blue" for name in shown if values[name]}
        digits: list[Item] = [
            (values[z], "blue" if values[z] else "plain") if z in values else ("?", "dim")
            for z in bits
        ]
        return [
            network(
                "The gates that feed it", onward, wire, tones=tones, notes=notes, key={"blue": "1"}
            ),
            cells("The z wires", digits, indices=[z[1:] for z in bits]),
        ]

    def frame(wire: str) -> Frame:
        kind, left, right = circuit.gates[wire]
        return Frame(f"{left} {kind} {right} sets {wire} to {values[wire]}.", picture(wire))

    for wire, value in signals(circuit):
        values[wire] = value
        if wire in circuit.gates:
            yield partial(frame, wire)
    answer = part1(circuit)
    yield Frame(f"As a binary number, the z wires are {brief(answer)}.", picture(wire), answer)


def _mending(circuit: Circuit, swaps: int) -> Trace:
    match = repair(circuit, swaps)
    swapped = match.swapped
    stages = [
        match.places[:2],
        *(match.places[at : at + 5] for at in range(2, len(match.places), 5)),
    ]
    faulty = [bit for bit, stage in enumerate(stages) if swapped.keys() & stage]

    def strip(now: int) -> Panel:
        shown = window(len(stages), now, BITS)
        tones: dict[int, Tone] = {bit: "bad" if bit in faulty else "blue" for bit in range(now + 1)}
        items: list[Item] = [(bit, tones.get(bit, "dim")) for bit in shown]
        return cells("Bits", items, key={"blue": "sound", "bad": "has a swapped wire"})

    def frame(bit: int) -> Frame:
        given = {wire: circuit.gates[wire] for wire in stages[bit]}
        wrong = [wire for wire in given if wire in swapped]
        if not wrong:
            caption = f"Bit {bit} is wired as a {'full' if bit else 'half'} adder should be."
            return Frame(caption, [_wired(f"Bit {bit}", given, [], "bad"), strip(bit)])
        mended = {match.names[wire]: gate for wire, gate in given.items()}
        faults = [
            f"the {given[wire].kind} that feeds {wire} should feed {swapped[wire]}"
            for wire in wrong
        ]
        panels = [
            _wired(f"Bit {bit} as given", given, wrong, "bad"),
            _wired("Put right", mended, [swapped[wire] for wire in wrong], "good"),
        ]
        return Frame(f"In bit {bit}, {listed(faults)}.", [*panels, strip(bit)])

    for bit in range(len(stages)):
        yield partial(frame, bit)
    pairs = listed(f"{one} with {other}" for one, other in swapped.items() if one < other)
    panels = [*frame(faulty[-1]).panels[:2], strip(len(stages) - 1)]
    yield Frame(f"Swapping {pairs} makes every bit add.", panels, ",".join(sorted(swapped)))


def _wired(title: str, gates: dict[str, Gate], marked: list[str], tone: Tone) -> Panel:
    """Each gate under the name of its output."""
    inputs = dict.fromkeys(wire for gate in gates.values() for wire in gate.inputs)
    nodes = [Node(wire, "dim") for wire in inputs if wire not in gates]
    nodes += [
        Node(wire, tone if wire in marked else "plain", gate.kind) for wire, gate in gates.items()
    ]
    edges = [
        Edge(source, wire, tone if source in marked else "plain")
        for wire, gate in gates.items()
        for source in gate.inputs
    ]
    return graph(title, nodes, edges, key={tone: KEY[tone]} if marked else None)
