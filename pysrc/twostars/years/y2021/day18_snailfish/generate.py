"""Reduced numbers, bushy near the root."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_pair(rng, 1) for _ in range(size))


def _pair(rng: Random, depth: int) -> str:
    left, right = (
        _pair(rng, depth + 1)
        if depth < 4 and rng.random() < 0.9 - depth / 10
        else rng.randrange(10)
        for _ in range(2)
    )
    return f"[{left},{right}]"
