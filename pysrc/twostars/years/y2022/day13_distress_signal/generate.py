"""Nested lists of 0 to 10, some empty. No pair is a tie, and no packet ties with a divider."""

from random import Random

from twostars.making import lines, retry

from .packets import CLOSE, OPEN, Packet, written
from .solution import part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    longest = 5 if size > 20 else 3

    def packet(depth: int = 0) -> Packet:
        tokens = [OPEN]
        for _ in range(rng.randint(0, longest)):
            nested = depth < 3 and rng.random() < (1 if depth == 0 and size > 20 else 0.5)
            tokens += packet(depth + 1) if nested else [rng.randint(0, 200 if rare else 10)]
        return [*tokens, CLOSE]

    pairs = (
        retry(lambda: [packet(), packet()], lambda pair: part1(pair) + part2(pair))
        for _ in range(size)
    )
    return "\n".join(lines(map(written, pair)) for pair in pairs)


def rarity(packets: list[Packet]) -> str | None:
    return "a number above 10" if max(map(max, packets)) > 10 else None
