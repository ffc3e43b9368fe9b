"""Ranges that often share an end, lie within one another or hold a single ID."""

from random import Random

from twostars.lib.intervals import Span
from twostars.making import lines

from .meta import META
from .solution import Database


def generate(rng: Random, size: int, rare: bool) -> str:
    highest = 5 * 10**14 if size > 30 else 12 * size
    fresh: list[Span] = []
    for _ in range(size):
        shared = rng.choice(fresh) if fresh and rng.random() < 0.4 else ()
        low = rng.choice([*shared, rng.randint(1, highest)])
        fresh.append(Span(low, low + rng.choice([0, *[rng.randint(1, highest // size)] * 5])))
    rng.shuffle(fresh)
    ids = [rng.choice(fresh).high]
    while len(ids) < size * 1_000 // META.size.real:
        ids.append(rng.randint(1, highest))
    ids = ids * 2 if rare else list(dict.fromkeys(ids))
    rng.shuffle(ids)
    return lines([*(f"{low}-{high}" for low, high in fresh), "", *ids])


def rarity(database: Database) -> str | None:
    if not database.available:
        return "no IDs after the ranges"
    return (
        "an ID that comes twice" if len({*database.available}) < len(database.available) else None
    )
