"""The machine, and a search for the digits that any program of it accepts."""

from collections.abc import Sequence
from operator import add, mul
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import report

from .meta import BITS, STATES

Registers = tuple[int, ...]  # w, x, y and z
Range = tuple[int, int]
NAMES = "wxyz"
START = (0, 0, 0, 0)
DIGITS = 14
NONE_VALID = "The program accepts no model number."


class Instruction(NamedTuple):
    name: str
    target: str
    source: str | int = ""

    def __str__(self) -> str:
        return f"{self.name} {self.target} {self.source}".strip()


Program = list[Instruction]


def quotient(a: int, b: int) -> int:
    return a // b if (a < 0) == (b < 0) else -(-a // b)


OPERATIONS = {"add": add, "mul": mul, "div": quotient, "mod": int.__mod__, "eql": int.__eq__}


def run(program: Program, digits: Sequence[int], start: Registers = START) -> Registers | None:
    """The registers at the end, or None if the machine crashes."""
    values, unread = dict(zip(NAMES, start)), iter(digits)
    for name, target, source in program:
        if name == "inp":
            values[target] = next(unread)
            continue
        a, b = values[target], source if isinstance(source, int) else values[source]
        if (name == "div" and not b) or (name == "mod" and (a < 0 or b <= 0)):
            return None
        values[target] = int(OPERATIONS[name](a, b))
        BITS.check(values[target].bit_length())
    return tuple(values.values())


def may_accept(program: Program, start: Registers) -> bool:
    """False only if z cannot end at 0, judging by the range that each register stays within."""
    ranges = {name: (value, value) for name, value in zip(NAMES, start)}
    for name, target, source in program:
        other = (source, source) if isinstance(source, int) else ranges.get(source, (0, 0))
        low, high = ranges[target] = outcome(name, ranges[target], other)
        if max(-low, high).bit_length() > BITS.most:
            return True
    return ranges["z"][0] <= 0 <= ranges["z"][1]


def outcome(name: str, first: Range, second: Range) -> Range:
    (a, b), (c, d) = first, second
    if name == "inp":
        return 1, 9
    if name == "add":
        return a + c, b + d
    if name == "eql":
        return int(a == b == c == d), int(a <= d and c <= b)
    if name == "mod":
        return (a % c, b % c) if c == d > 0 and a // c == b // c else (0, max(0, d - 1))
    if name == "div" and c <= 0 <= d:
        return -max(-a, b), max(-a, b)
    apply = mul if name == "mul" else quotient
    corners = apply(a, c), apply(a, d), apply(b, c), apply(b, d)
    return min(corners), max(corners)


def needed(program: Program) -> list[bool]:
    """Whether each register's value at the start can still matter."""
    live = {"z"}
    for name, target, source in reversed(program):
        if name == "inp" or (name, source) == ("mul", 0):
            live.discard(target)
        else:
            live |= {target, str(source)}
    return [name in live for name in NAMES]


def search(program: Program, order: Sequence[int]) -> list[int]:
    """The first digits, tried in this order, that are accepted. No state is entered twice."""
    reads = [at for at, instruction in enumerate(program) if instruction.name == "inp"]
    cuts = [0, *reads[1:], len(program)]
    live = [needed(program[cut:]) for cut in cuts]
    seen: set[tuple[int, ...]] = set()

    def extend(digits: list[int], registers: Registers) -> list[int] | None:
        done = len(digits)
        state = (done, *map(mul, registers, live[done]))
        if state in seen:
            return None
        seen.add(state)
        if len(seen) > STATES.most:
            raise STATES.error()
        report(len(seen), STATES.most)
        if not may_accept(program[cuts[done] :], registers):
            return None
        if done == DIGITS:
            return digits
        for digit in order:
            after = run(program[cuts[done] : cuts[done + 1]], [digit], registers)
            if after and (found := extend([*digits, digit], after)):
                return found
        return None

    if found := extend([], START):
        return found
    raise NoAnswer(NONE_VALID)
