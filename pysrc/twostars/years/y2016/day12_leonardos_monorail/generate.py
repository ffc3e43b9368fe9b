"""A Fibonacci number, seven places further on if c is set, plus a product."""

from random import Random

from ..assembunny.language import Program, filled, unlike

FORM = """
    cpy 1 a; cpy 1 b; cpy {} d; jnz c 2; jnz 1 5; cpy 7 c; inc d; dec c; jnz c -2
    cpy a c; inc a; dec b; jnz b -2; cpy c b; dec d; jnz d -6
    cpy {} c; cpy {} d; inc a; dec d; jnz d -2; dec c; jnz c -5
"""


def generate(rng: Random, size: int, rare: bool) -> str:
    most = min(19, size + 2)
    return filled(FORM, size, rng.randint(most // 2 + 1, most), rng.randint(most // 2 + 1, most))


def rarity(program: Program) -> str | None:
    return unlike(FORM, program)
