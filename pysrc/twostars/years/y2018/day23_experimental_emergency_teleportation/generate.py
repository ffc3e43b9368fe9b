"""Most bots only just reach one hidden point, and the rest fall short of it."""

from random import Random

from .swarm import Bot

SMALL_SIZES = (2, 3, 5, 8, 12)


def generate(rng: Random, size: int, rare: bool) -> str:
    scale = 2 + size // 2 if size <= 12 else min(100_000_000, size**3)  # the largest radius
    hidden = [rng.randint(scale // 8, scale * 3 // 5) for _ in range(3)]
    if rare:
        hidden = [rng.choice((-1, 1)) * n for n in hidden]
    bots = [_bot(rng, hidden, scale, reaches=rng.random() < _share(size)) for _ in range(size)]
    strongest = max(bots, key=lambda bot: bot[3])
    place = bots.index(strongest)
    if [bot[3] for bot in bots].count(strongest[3]) > 1:
        bots[place] = (*strongest[:3], strongest[3] + 1)
    if rare:
        bots[place - 1] = bots[place]
    return "".join(f"pos=<{x},{y},{z}>, r={r}\n" for x, y, z, r in bots)


def _share(size: int) -> float:
    """Of the bots, how many reach the hidden point."""
    return 0.95 if size >= 100 else 0.6


def _bot(rng: Random, hidden: list[int], scale: int, reaches: bool) -> Bot:
    radius = rng.randint(scale // 2, scale)
    if reaches:
        away = radius - rng.choice((0, 0, 1, rng.randint(0, scale // 100_000)))
    else:
        away = radius + rng.randint(1, scale)
    first, second = sorted(rng.randint(0, away) for _ in range(2))
    legs = (first, second - first, away - second)
    x, y, z = (start + rng.choice((-1, 1)) * leg for start, leg in zip(hidden, legs))
    return x, y, z, radius


def rarity(bots: list[Bot]) -> str | None:
    radii = [bot[3] for bot in bots]
    if radii.count(max(radii)) > 1:
        return "several nanobots with the largest radius"
    return "a nanobot with a radius of 0" if 0 in radii else None
