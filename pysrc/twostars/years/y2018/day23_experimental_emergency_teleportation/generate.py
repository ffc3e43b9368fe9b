"""Nearly all bots only just reach one hidden point, far from the origin; the rest fall short."""

from itertools import accumulate, product
from random import Random

from twostars.lib.idioms import last
from twostars.making import lines, partition, retry
from twostars.progress import listening

from .regions import opposite, tightened
from .searching import search
from .solution import part1, part2
from .swarm import Bot, Swarm

_FEW = 200  # bots; a larger swarm is dense enough to lead a search to its best point


def generate(rng: Random, size: int, rare: bool) -> str:
    with listening(None):
        bots = retry(lambda: _swarm(rng, size, rare), part1 if rare else _is_usual)
    return lines(f"pos=<{x},{y},{z}>, r={r}" for x, y, z, r in bots)


def _is_usual(bots: list[Bot]) -> bool:
    return not rarity(bots) and _sweep(bots, 0) == _sweep(bots, 1) == part2(bots)


def _swarm(rng: Random, size: int, rare: bool) -> list[Bot]:
    scale = 3 + size // 2 if size <= 12 else min(100_000_000, size**3)  # the largest radius
    x, y, z = hidden = [rng.randint(1 + scale // 5, 1 + scale * 3 // 5) for _ in range(3)]

    def bot(short: bool) -> Bot:
        slack = int(rng.expovariate(1) ** 1.5 * scale / 800_000)
        if not short and rng.random() < 0.1:  # between the origin and the point
            legs = [rng.randint(n // 3, n * 2 // 3) for n in hidden]
            return x - legs[0], y - legs[1], z - legs[2], sum(legs) + slack + 1
        radius = rng.randint(1 + scale // 2, scale)
        away = radius + rng.randint(1, scale) if short else radius - slack
        u, v, w = (rng.choice((-1, 1)) * (leg - 1) for leg in partition(rng, away + 3, 3))
        return x + u, y + v, z + w, radius

    east, west = (rng.randint(max(x + 1, scale // 2), scale + 1) for _ in range(2))
    tips = [(x + east, y, z, east), (x - west, y, z, west)]  # these two share that point alone
    short = size * 2 // 5 if rare else (size + 30) // 40
    bots = [bot(index < short) for index in range(size - 2 * (not rare))] + tips * (not rare)
    rng.shuffle(bots)
    return bots[:-1] + bots[:1] if rare else bots


def rarity(bots: list[Bot]) -> str | None:
    radii = [bot[3] for bot in bots]
    if radii.count(max(radii)) > 1:
        return "several nanobots with the largest radius"
    if 0 in radii:
        return "a nanobot with a radius of 0"
    best, swarm = last(search(bots)), Swarm(bots)
    if best.bots < 0.9 * len(bots):
        return "no point that nearly all nanobots reach"
    shared = tightened(swarm.common(swarm.touching(best.region))) or best.region
    if any(shared[side] + shared[opposite(side)] for side in range(4)):
        return "more than one best point"
    if min(shared[0] + shared[axis] for axis in (1, 2, 3)) <= 0:
        return "a best point that is not far out, on the positive side of every axis"
    # On real inputs the sweep can be out by some tens in a hundred million.
    if any(abs(_sweep(bots, end) - best.distance) > best.distance // 10**6 for end in (0, 1)):
        return "a best point that is not at the distance which most ranges span"
    if len(bots) <= _FEW and _zoom(bots) != best.distance:
        return "a best point that ever finer grids do not lead to"
    return None


def _zoom(bots: list[Bot]) -> int:
    """Where a search ends that halves a grid round its best point, with ranges widened to match."""
    spans = [(min(axis), max(axis)) for axis in list(zip(*bots))[:3]]
    step = 1 << max(high - low for low, high in spans).bit_length()

    def merit(at: tuple[int, ...]) -> tuple[int, int]:
        x, y, z = at
        missed = sum(abs(x - u) + abs(y - v) + abs(z - w) - r >= step for u, v, w, r in bots)
        return missed, abs(x) + abs(y) + abs(z)

    while step:
        best = min(product(*(range(low, high + 1, step) for low, high in spans)), key=merit)
        spans = [(n - step, n + step) for n in best]
        step //= 2
    return sum(map(abs, best))


def _sweep(bots: list[Bot], end: int) -> int:
    """The least distance from the origin that most ranges span, with or without their far end."""
    spans = [(abs(x) + abs(y) + abs(z), r) for x, y, z, r in bots]
    events = sorted(e for d, r in spans for e in ((max(0, d - r), 1), (d + r + end, -1)))
    counts = list(accumulate(change for _, change in events))
    return events[counts.index(max(counts))][0]
