"""Caves with names of two letters, a quarter of them big, and no two big ones joined."""

from itertools import combinations
from random import Random

from twostars.lib.search import breadth_first
from twostars.making import lines, names, retry


def generate(rng: Random, size: int, rare: bool) -> str:
    inner = names(rng, size - 2, 2)
    caves = ["start", "end", *map(str.upper, inner[: size // 4]), *inner[size // 4 :]]
    allowed = [(a, b) for a, b in combinations(caves, 2) if b != "end" and not (a + b).isupper()]
    pairs = retry(lambda: rng.sample(allowed, 2 * size - 3), _joined)
    return lines("-".join(rng.sample(pair, 2)) for pair in pairs)


def _joined(pairs: list[tuple[str, str]]) -> bool:
    reached = breadth_first(["start"], lambda at: [c for pair in pairs if at in pair for c in pair])
    return any(step.state == "end" for step in reached)
