"""Chronal Conversion: the program hashes a value again and again, and halts if it is register 0.

So the first value halts it soonest, and the last new one, before they repeat, halts it latest.
The hash is computed directly only if the code is that very loop. For any other program,
`search.py` follows every starting value at once.
"""

from collections.abc import Iterator

from twostars.lib.cycles import until_repeat
from twostars.years.y2018.device.loops import DIVISION
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.patterns import Names, find
from twostars.years.y2018.device.programs import Program, read_program

from . import search
from .meta import VALUES

HASH_LOOP = f"""
    bori value HIGH number; seti SEED _ value;
    bani number 255 quotient; addr value quotient value; bani value MASK value;
    muli value FACTOR value; bani value MASK value;
    gtir 256 number quotient; addr quotient ip ip; addi ip 1 ip; seti @11 _ ip;
    seti 0 _ quotient; {DIVISION.replace("DIVISOR", "256").replace("EXIT", "@2")}
    setr quotient _ number; seti @-20 _ ip;
    eqrr value key quotient; addr quotient ip ip; seti @-25 _ ip;
"""

parse = read_program


def part1(program: Program) -> int:
    if loop := hash_loop(program):
        return next(hashes(*loop))
    return search.soonest(Machine(program)).value


def part2(program: Program) -> int:
    if loop := hash_loop(program):
        values, _ = until_repeat(VALUES.over(hashes(*loop)))
        return values[-2]
    return search.latest(Machine(program)).value


def hash_loop(program: Program) -> tuple[int, Names] | None:
    """The first value and the constants, if the program comes to the hash loop and ends with it."""
    for addresses, names in find(HASH_LOOP, program):
        if addresses.stop == len(program.code) and names["key"] == 0 and 0 <= names["MASK"] < 2**64:
            registers = program.start(0)
            with Machine(program) as machine:
                machine.run(registers, search.uses(program, {0}) | {addresses.start})
            if registers[program.pointer] == addresses.start:
                return registers[names["value"]], names
    return None


def hashes(value: int, constants: Names) -> Iterator[int]:
    """Each value is made from the bytes of the one before."""
    high, seed, factor, mask = (constants[name] for name in ("HIGH", "SEED", "FACTOR", "MASK"))
    while True:
        number, value = value | high, seed
        while number > 255:
            value = (value + (number & 255) & mask) * factor & mask
            number >>= 8
        value = (value + (number & 255) & mask) * factor & mask
        yield value
