"""Discs whose sizes are different primes, and not that of the disc which part 2 adds."""

from itertools import count, islice
from random import Random

from twostars.lib.numbers import is_prime
from twostars.making import lines, retry

from .meta import META
from .solution import Disc, part1

ADDED = META.defaults(2)["positions"]


def generate(rng: Random, size: int, rare: bool) -> str:
    primes = list(islice((n for n in count(3) if is_prime(n) and n != ADDED), max(6, size)))
    sizes = [prime * (1 + rare) for prime in rng.sample(primes, size)]
    time = retry(lambda: rng.getrandbits(12 * size), lambda time: time % sizes[0])
    return lines(
        f"Disc #{depth} has {n} positions; at time=0, it is at position {-(time + depth) % n}."
        for depth, n in enumerate(sizes, 1)
    )


def rarity(discs: list[Disc]) -> str | None:
    sizes = [ADDED, *(disc.positions for disc in discs)]
    if len(set(sizes)) < len(sizes) or not all(n < 10**6 and is_prime(n) for n in sizes):
        return "sizes that are not different small primes"
    return None if part1(discs) else "a capsule that falls through at time 0"
