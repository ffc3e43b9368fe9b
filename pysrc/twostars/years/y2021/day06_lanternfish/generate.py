"""Timers from 1 to 5, about half of them 1."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    return ",".join(rng.choices("012345678" if rare else "11112345", k=size)) + "\n"


def rarity(timers: list[int]) -> str | None:
    return None if all(1 <= timer <= 5 for timer in timers) else "a timer outside 1 to 5"
