"""Loops that add, multiply or divide, known by their shape with any registers, anywhere.

`leap` does what the loop would do from its first instruction on, and gives the count of
instructions that this takes. It gives 0, and changes nothing, if it cannot tell.
"""

from collections import Counter
from typing import NamedTuple

from twostars.errors import NoAnswer

from .language import Operand, Program, Registers, value

_LONGEST = 24  # instructions in a loop


class Endless(NoAnswer):
    """From here on, the program gives its last `period` outputs again and again."""

    period = 0


class Adding(NamedTuple):
    """Only `inc` and `dec`, until the counter is 0."""

    length: int
    counter: str
    gains: dict[str, int]  # in a lap

    def laps(self, start: int) -> int:
        laps, rest = divmod(-start, self.gains[self.counter])
        if rest or laps < 1:
            raise Endless(f"The program never ends: a loop waits for {self.counter} to be 0.")
        return laps

    def leap(self, registers: Registers) -> int:
        laps = self.laps(registers[self.counter])
        for name, gain in self.gains.items():
            registers[name] += laps * gain
        return laps * self.length


class Multiplying(NamedTuple):
    """An adding loop within another, with its counter copied afresh from an unchanging factor."""

    length: int
    factor: Operand
    inner: Adding
    outer: Adding

    def leap(self, registers: Registers) -> int:
        laps = self.outer.laps(registers[self.outer.counter])
        registers[self.inner.counter] = laps * value(self.factor, registers)
        return self.inner.leap(registers) + self.outer.leap(registers)


class Dividing(NamedTuple):
    """Counts the dividend down, and the quotient up each time that the counter has run out."""

    length: int
    dividend: str
    divisor: Operand
    counter: str
    quotient: str

    def leap(self, registers: Registers) -> int:
        dividend, divisor = registers[self.dividend], value(self.divisor, registers)
        if dividend < 0 or divisor < 1:
            return 0
        quotient, rest = divmod(dividend, divisor)
        registers[self.quotient] += quotient
        registers[self.dividend], registers[self.counter] = 0, divisor - rest
        return 4 * dividend + 3 * quotient + 3


Loop = Adding | Multiplying | Dividing


def recognised(program: Program, at: int) -> Loop | None:
    """The loop that begins here."""
    code = program[at : at + _LONGEST]
    return _adding(code) or _multiplying(code) or _dividing(code)


def _counting(code: Program) -> tuple[int, Counter[str]]:
    """How many instructions at the start only count or do nothing, and what they add."""
    gains = Counter[str]()
    for length, instruction in enumerate(code):
        match instruction:
            case ("inc" | "dec" as name, str(register), _):
                gains[register] += 1 if name == "inc" else -1
            case ("jnz", 0, _) | ("inc" | "dec", int(), _) | ("cpy", _, int()):
                pass
            case _:
                return length, gains
    return len(code), gains


def _adding(code: Program, skipped: int = 0) -> Adding | None:
    """Its jump passes over so many more instructions, which have been taken out."""
    length, gains = _counting(code)
    match code[length : length + 1]:
        case [("jnz", str(counter), offset)] if offset == -length - skipped and gains[counter]:
            return Adding(length + 1, counter, gains)
    return None


def _multiplying(code: Program) -> Multiplying | None:
    start, _ = _counting(code)
    inner = _adding(code[start + 1 :])
    if not inner or code[start].name != "cpy" or code[start].y != inner.counter:
        return None
    factor, skipped = code[start].x, 1 + inner.length
    outer = _adding(code[:start] + code[start + skipped :], skipped)
    if not outer or inner.counter in outer.gains or outer.counter in inner.gains:
        return None
    if factor in inner.gains or factor in outer.gains or abs(inner.gains[inner.counter]) != 1:
        return None
    with_copy = outer._replace(length=outer.length + 1)
    return Multiplying(outer.length + skipped, factor, inner, with_copy)


def _dividing(code: Program) -> Dividing | None:
    match code[:8]:
        case [
            ("cpy", str() | int() as divisor, str(counter)),
            ("jnz", str(dividend), 2),
            ("jnz", 1, 6),
            ("dec", first, _),
            ("dec", second, _),
            ("jnz", tested, -4),
            ("inc", str(quotient), _),
            ("jnz", 1, -7),
        ] if tested == counter and {first, second} == {dividend, counter}:
            if len({divisor, counter, dividend, quotient}) == 4:
                return Dividing(8, dividend, divisor, counter, quotient)
    return None
