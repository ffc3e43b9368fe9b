"""Adds a product to a, and sends the bits of the sum again and again, lowest first."""

from random import Random

from ..assembunny.language import Program, filled, unlike

FORM = """
    cpy a d; cpy {} c; cpy {} b; inc d; dec b; jnz b -2; dec c; jnz c -5
    cpy d a; jnz 0 0; cpy a b; cpy 0 a
    cpy 2 c; jnz b 2; jnz 1 6; dec b; dec c; jnz c -4; inc a; jnz 1 -7
    cpy 2 b; jnz c 2; jnz 1 4; dec b; dec c; jnz 1 -4; jnz 0 0
    out b; jnz a -19; jnz 1 -21
"""
GAP = 220  # below 256, as real answers are, so that eight outputs tell the right start


def generate(rng: Random, size: int, rare: bool) -> str:
    clock = int("10" * size, 2)
    gap = min(GAP, clock // 3)
    laps = rng.randint(min(4, size - 1), min(15, gap))
    return filled(FORM, laps, (clock - rng.randint(gap // 2, gap)) // laps)


def rarity(program: Program) -> str | None:
    return unlike(FORM, program)
