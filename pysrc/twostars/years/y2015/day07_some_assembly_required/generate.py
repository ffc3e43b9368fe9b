"""Two registers that are stirred and mixed, by gates in which no bit passes the sixteenth."""

from collections.abc import Iterator
from itertools import count, product
from random import Random
from string import ascii_lowercase

from twostars.making import lines

from .solution import Circuit, overridden, signals

USUAL = {"w AND w", "n AND w", "w OR w", "w LSHIFT n", "w RSHIFT n", "w NOT", "w ", "n "}


def generate(rng: Random, size: int, rare: bool) -> str:
    names = ("".join(name) for n in count(1) for name in product(ascii_lowercase, repeat=n))
    last, rows = next(names), []

    def gate(source: str) -> str:
        rows.append(f"{source} -> {(wire := next(names))}")
        return wire

    def xor(x: str, y: str) -> str:
        either, both = gate(f"{x} OR {y}"), gate(f"{x} AND {y}")
        return gate(f"{either} AND {gate(f'NOT {both}')}")

    def stirred(x: str) -> str:
        if rare and rng.random() < 0.5:
            return gate(rng.choice([f"NOT {x}", f"{x} LSHIFT 3", f"{x} OR 9"]))
        if rng.random() < 0.5:
            return xor(x, gate(f"{x} RSHIFT {rng.choice('235')}"))
        high = gate(f"{gate(f'1 AND {x}')} LSHIFT 15")
        return gate(f"{gate(f'{x} RSHIFT 1')} OR {high}")

    main, side = gate(str(rng.randint(1_000, 60_000))), gate("0")
    while size - len(rows) > 14:
        main, side = xor(stirred(side), stirred(main)), main
    if size - len(rows) > 5:
        main = stirred(main)
    while size - len(rows) > 1:
        main = gate(rng.choice([f"{main} RSHIFT 1", f"{main} OR {side}"]))
    rows.append(f"{main} -> {last}")
    return lines(rng.sample(rows, len(rows)))


def rarity(circuit: Circuit) -> str | None:
    for wire, gate in circuit.items():
        first, *second = ("w" if isinstance(source, str) else "n" for source in gate.inputs)
        if " ".join([first, gate.operation, *second]) not in USUAL:
            return "a gate with a number or a wire where real ones have none"
        if any(_rank(source) > _rank(wire) for source in gate.wires):
            return "a wire that is fed by one with a later name"
    if "a" not in circuit or "b" not in circuit or circuit["b"].wires:
        return "no wire a, or no number for wire b"
    for version in circuit, overridden(circuit, signals(circuit)["a"]):
        if signals(version)["a"] != signals(version, mask=-1)["a"]:
            return "an answer that changes if signals are not cut to 16 bits"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Without one gate: what it fed is fed by one of its inputs."""
    rows = [line.split() for line in text.splitlines()]
    for dropped in rows:
        for source in filter(str.islower, dropped[:-1]):
            kept = (row for row in rows if row is not dropped)
            yield lines(" ".join(source if w == dropped[-1] else w for w in row) for row in kept)


def _rank(wire: str) -> tuple[bool, int, str]:
    return wire == "a", len(wire), wire
