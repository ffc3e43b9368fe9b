"""A rule for every pattern, up to turns and flips. A small book has those that can be needed."""

from itertools import product
from random import Random

from twostars.making import lines, scatter

from .solution import START, Image, orientations


def generate(rng: Random, size: int, rare: bool) -> str:
    twos, threes = _patterns(2), _patterns(3)
    results = {
        pattern: tuple(scatter(rng, len(pattern) + 1, len(pattern) + 1, {"#": 1, ".": 1}).rows())
        for pattern in twos + threes
    }
    needed = {*twos, _usual(START), *(_usual(results[pattern]) for pattern in twos)}
    spare = [pattern for pattern in threes if pattern not in needed]
    kept = needed.union(rng.sample(spare, size - len(needed)))
    book = [(p[::-1] if rare else p, results[p]) for p in results if p in kept]
    return lines(f"{'/'.join(pattern)} => {'/'.join(result)}" for pattern, result in book)


def _key(image: Image) -> str:
    return "".join(image)[::-1]


def _usual(image: Image) -> Image:
    """The way round in which a real book lists a pattern."""
    return max(orientations(image), key=_key)


def _patterns(side: int) -> list[Image]:
    rows = list(map("".join, product(".#", repeat=side)))
    return sorted({_usual(image) for image in product(rows, repeat=side)}, key=_key, reverse=True)
