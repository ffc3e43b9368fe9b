"""The count of composites. Real programs differ in their first number alone."""

from random import Random

from twostars.making import lines
from twostars.years.y2017.tablet.loops import PRIME_TEST
from twostars.years.y2017.tablet.programs import Program, assembled

SOURCE = f"""
    set number {{first}}; set end number; jnz a 2; jnz 1 5;
    mul number 100; sub number -{{offset}}; set end number; sub end -{{span}};
    set flag 1; set factor 2; {PRIME_TEST}; jnz flag 2; sub h -1;
    set spare number; sub spare end; jnz spare 2; jnz 1 3; sub number -{{stride}}; jnz 1 -23
"""
ROLES = "number", "end", "factor", "other", "flag", "spare"


def generate(rng: Random, size: int, rare: bool) -> str:
    first = rng.randint(size // 2 + 1, size)
    if rare:
        names = "".join(rng.sample("bcdefg", 6))
        return lines(_program(first, names, rng.randint(1, 200_000), rng.choice([7, 13, 19])))
    return lines(_program(first))


def rarity(program: Program) -> str | None:
    first = program[0].y
    usual = isinstance(first, int) and first > 2 and program == _program(first)
    return None if usual else "a program that differs from real ones in more than its first number"


def _program(first: int, names: str = "bcdefg", offset: int = 100_000, stride: int = 17) -> Program:
    source = SOURCE.format(first=first, offset=offset, span=1_000 * stride, stride=stride)
    for role, name in zip(ROLES, names):
        source = source.replace(role, name)
    return assembled(source)
