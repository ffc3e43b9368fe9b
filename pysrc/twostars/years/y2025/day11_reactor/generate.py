"""Layers of devices that narrow now and then to a few hubs. “you” is one of the last hubs."""

from itertools import pairwise
from random import Random

from twostars.errors import NoAnswer
from twostars.making import lines, names, retry

from .solution import ROUTES, Rack, part1, part2, paths

NAMED = ("svr", "fft", "dac", "you", "out")


def generate(rng: Random, size: int, rare: bool) -> str:
    rack = retry(lambda: _rack(rng, size, rare), lambda made: part1(made) and part2(made))
    rows = [f"{name}: {' '.join(outputs)}" for name, outputs in rack.items() if outputs]
    return lines(rng.sample(rows, len(rows)))


def rarity(rack: Rack) -> str | None:
    if any(len(name) != 3 for name in rack):
        return "a name that is not three letters long"
    try:
        paths(rack | {"": list(rack)}, "", ())
        if not part2(rack) or not part1(rack):
            return "a part with no paths"
    except NoAnswer:
        return "a loop, or a named device that is missing"
    return "“dac” before “fft”" if paths(rack, "dac", ROUTES[2][1]) else None


def _rack(rng: Random, size: int, rare: bool) -> Rack:
    depth = min(36, size // 2 + 1)  # more layers would take the count past 64 bits
    hubs = range(5, depth - 2, 6)
    widths = [rng.randint(3, 5) if layer in hubs and size > 200 else 0 for layer in range(depth)]
    wide = [layer for layer, width in enumerate(widths) if not width]
    for extra in range(size - 1 - sum(widths)):
        widths[wide[extra % len(wide)]] += 1
    spare = iter(names(rng, size, 3, but=NAMED))
    layers = [[next(spare) for _ in range(width)] for width in widths]
    stops = ["dac", "fft"] if rare else ["fft", "dac"]
    for layer, name in zip(
        (depth // 4, depth // 2, max(depth * 3 // 4, depth - 7)), [*stops, "you"]
    ):
        layers[layer][0] = name
    rack: Rack = {"out": []}
    for upper, lower in pairwise([["svr"], *layers, ["out"]]):
        for name in upper:
            fan = (
                len(lower) * 2 // 3 if len(upper) * 3 < len(lower) else rng.choice([1, 2, 2, 3, 4])
            )
            rack[name] = rng.sample(lower, min(fan, len(lower)))
        fed = {output for name in upper for output in rack[name]}
        for name in lower:
            if name not in fed:
                rack[rng.choice(upper)].append(name)
    return rack
