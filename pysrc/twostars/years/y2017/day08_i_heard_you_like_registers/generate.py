"""Conditions close to what their registers hold, and a peak that is over before the end."""

from keyword import kwlist
from random import Random

from twostars.making import lines, names, retry

from .solution import COMPARISONS, Instruction, part1, part2

RESERVED = {*kwlist, "inc", "dec", "max", "min", "int", "len", "str", "sum", "map", "var", "let"}


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(program: list[Instruction]) -> bool:
        return rare or (not rarity(program) and part1(program) < part2(program))

    return lines(retry(lambda: _program(rng, size), fit))


def _program(rng: Random, size: int) -> list[Instruction]:
    count = min(26, 1 + size // 3)
    short = names(rng, count // 2, 2, but=RESERVED)
    pool = short + names(rng, count - len(short), 3, but=RESERVED)
    registers = dict.fromkeys(pool, 0)
    program = []
    for _ in range(size):
        register, tested = rng.choices(pool, k=2)
        verb, test = rng.choice(["inc", "dec"]), rng.choice(list(COMPARISONS))
        bound = registers[tested] + rng.choice([0, rng.randint(-10, 10), rng.randint(-10, 10)])
        program.append(Instruction(register, verb, rng.randint(-999, 999), tested, test, bound))
        program[-1].execute(registers)
    return program


def rarity(program: list[Instruction]) -> str | None:
    if {step.tested for step in program} - {step.register for step in program}:
        return "a register that only conditions name"
    return None if part1(program) > 0 else "no register that ends above 0"
