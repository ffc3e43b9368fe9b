"""Motions that grow from one or two steps to nineteen, unless the list is short."""

from random import Random

from twostars.making import lines

from .solution import Motion


def generate(rng: Random, size: int, rare: bool) -> str:
    longest = [2 + 18 * index // size if size > 100 else 19 for index in range(size)]
    return lines(f"{rng.choice('UDLR')} {rng.randint(not rare, most)}" for most in longest)


def rarity(motions: list[Motion]) -> str | None:
    return None if all(steps for _, steps in motions) else "a motion of no steps"
