"""Random lengths, among them the extremes that real inputs have."""

import re
from random import Random

EXTREMES = [0, 1, 2, 254, 255]


def generate(rng: Random, size: int, rare: bool) -> str:
    lengths = rng.sample(EXTREMES, min(5, size // 3)) + [256] * rare
    lengths += rng.choices(range(3, 254), k=size - len(lengths))
    rng.shuffle(lengths)
    return ",".join(map(str, lengths)) + "\n"


def rarity(line: str) -> str | None:
    if not re.fullmatch(r"\d+(?:,\d+)*", line):
        return "more than numbers and commas"
    return "a length above 255" if max(map(int, line.split(","))) > 255 else None
