"""For the generators of days 5 and 9: a few statements that try one instruction in one form."""

from collections.abc import Sequence
from operator import add, eq, lt, mul
from random import Random
from typing import NamedTuple

from .core import IMMEDIATE, POSITION

_OPERATIONS = {"+": add, "*": mul, "<": lt, "==": eq}


class Probe(NamedTuple):
    source: str
    result: str  # the operand that then holds…
    expected: int  # …this
    data: str  # statements for the program's end


def probe(rng: Random, name: str, verb: str, modes: Sequence[int], most: int) -> Probe:
    """Of a sign or a jump. Operands take any of the `modes`; relative ones lie past the base."""
    setup, data = list[str](), list[str]()

    def operand(value: object, choices: Sequence[int] = modes) -> str:
        mode, label = rng.choice(choices), f"{name}_{len(data)}"
        if mode == IMMEDIATE:
            return str(value)
        if mode == POSITION:
            data.append(f"{label}: data {value}")
            return f"[{label}]"
        setup.append(f"[base{len(setup) - 1:+}] = {value}")
        return setup[-1].split()[0]

    result = operand(rng.randint(2, 99), [mode for mode in modes if mode != IMMEDIATE])
    if verb in _OPERATIONS:
        a = rng.randint(-most, most)
        b = a if verb in ("<", "==") and rng.random() < 0.4 else rng.randint(-most, most)
        source = f"{result} = {operand(a)} {verb} {operand(b)}"
        expected = int(_OPERATIONS[verb](a, b))
    else:
        tested = rng.choice([0, 0, rng.randint(1, most), -rng.randint(1, most)])
        jump = f"{verb} {operand(tested)} goto {operand(name)}"
        source = f"{result} = 1; {jump}; {result} = 0; {name}:"
        expected = int(bool(tested) == (verb == "if"))
    return Probe("; ".join([*setup, source]), result, expected, "; ".join(data))
