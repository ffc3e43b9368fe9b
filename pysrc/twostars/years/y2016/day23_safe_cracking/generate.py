"""A factorial, whose last laps toggle the end of the program into adding a product."""

from random import Random

from ..assembunny.language import Program, filled, unlike

FORM = """
    cpy a b; dec b
    cpy a d; cpy 0 a; cpy b c; inc a; dec c; jnz c -2; dec d; jnz d -5
    dec b; cpy b c; cpy c d; dec d; inc c; jnz d -2; tgl c; cpy -16 c; jnz 1 c
    cpy {} c; jnz {} d; inc a; inc d; jnz d -2; inc c; jnz c -5
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    least = size * 7 // 10 + 1
    return filled(FORM, rng.randint(least, size), rng.randint(least, size))


def rarity(program: Program) -> str | None:
    return unlike(FORM, program)
