"""Scanners that each forbid a new remainder, with the least range that lets one delay through."""

from itertools import count
from random import Random

from twostars.making import lines, retry

from .meta import META
from .solution import Layer, part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(layers: list[Layer]) -> bool:
        return size != META.size.real or (part1(layers) > 0 and part2(layers) > 1_000_000)

    layers = retry(lambda: _layers(rng, size), fit)
    if rare:
        rng.shuffle(layers)
    return lines(f"{depth}: {reach}" for depth, reach in layers)


def _layers(rng: Random, size: int) -> list[Layer]:
    delay = rng.randrange(3_800_002, 4_000_000, 4)
    layers, depth = [Layer(0, 3), Layer(1, 2)], 0
    while len(layers) < size:
        depth += rng.choice([2, 2, 2, 2, 2, 2, 2, 4])
        for layer in (Layer(depth, reach) for reach in count(4)):
            if not layer.catches(delay) and not any(_covers(old, layer) for old in layers):
                layers.append(layer)
                break
    return layers


def _covers(old: Layer, new: Layer) -> bool:
    """Whether one layer catches every delay that another does."""
    return old.reach <= new.reach and new.period % old.period == 0 and old.catches(-new.depth)


def rarity(layers: list[Layer]) -> str | None:
    if layers != sorted(layers):
        return "layers that are not in order"
    if layers[0].depth:
        return "no scanner at depth 0"
    return "a range of 1" if any(layer.reach == 1 for layer in layers) else None
