"""A line for each guest beside each other, in order. No two names begin alike."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from random import Random

from twostars.making import lines

from .solution import Party, part1, part2

NAMES = [
    "Alice", "Bob", "Carol", "David", "Eric", "Frank", "George", "Mallory",
    "Nina", "Otto", "Pia", "Rex", "Sam", "Tess",
]  # fmt: skip


def generate(rng: Random, size: int, rare: bool) -> str:
    changes = ["lose"] if rare else ["gain", "lose"]
    gains = {pair: rng.choice(changes) for pair in permutations(NAMES[:size], 2)}
    if not rare:  # one circle of friends, so that some seating is happy
        circle = rng.sample(NAMES[:size], size)
        for a, b in pairwise([*circle, circle[0]]):
            gains[a, b] = gains[b, a] = "gain"
    return lines(
        f"{a} would {change} {rng.randint(1, 99)} happiness units by sitting next to {b}."
        for (a, b), change in gains.items()
    )


def rarity(party: Party) -> str | None:
    if len(party.names) < 3:
        return "a guest with the same neighbour on both sides"
    return None if min(part1(party), part2(party)) > 0 else "no seating that is happy on the whole"


def shrinks(text: str) -> Iterator[str]:
    """Without the last guest."""
    rows = text.splitlines()
    name = rows[-1].split()[0]
    yield lines(row for row in rows if name not in row.rstrip(".").split())
