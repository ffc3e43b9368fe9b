"""Groups that meet between ticks 10 and 39, then loners, among whom the nearest soon shows."""

from random import Random

from twostars.making import lines, retry

from .solution import FORM, Axis, Particle, collisions, part1

FIRST, LAST, SETTLED = 10, 39, (500, 1_000, 10_000)


def generate(rng: Random, size: int, rare: bool) -> str:
    swarm = retry(lambda: _swarm(rng, size, rare), lambda swarm: not rarity(swarm) or rare)
    fields = (
        {f"{name}{xyz}": n for xyz, axis in zip("xyz", p) for name, n in zip("avp", axis)}
        for p in swarm
    )
    return lines(map(FORM.format_map, fields))


def rarity(swarm: list[Particle]) -> str | None:
    nearest = swarm[part1(swarm)]
    for tick in SETTLED:
        distances = [sum(abs(axis.at(tick)) for axis in particle) for particle in swarm]
        if sorted(distances)[1:2] <= [sum(abs(axis.at(tick)) for axis in nearest)] and swarm[1:]:
            return f"a nearest particle that is not yet so after {tick:,} ticks"
    ticks = [tick for tick, _ in collisions(swarm)]
    if ticks and not FIRST <= ticks[0] <= ticks[-1] <= LAST:
        return f"a collision before tick {FIRST} or after tick {LAST}"
    return None


def _swarm(rng: Random, size: int, rare: bool) -> list[Particle]:
    swarm: list[Particle] = []
    doomed = round(size * rng.uniform(0.42, 0.58))
    while len(swarm) < doomed:
        tick = rng.randint(1, 200) if rare else rng.randint(FIRST, LAST)
        site = [rng.randint(-50, 50) for _ in "xyz"]
        for _ in range(max(2, min(rng.randint(2, 10), doomed - len(swarm)))):
            paths = zip(_particle(rng, rng.randint(4, 30)), site)
            swarm.append(tuple(axis._replace(p=axis.p + x - axis.at(tick)) for axis, x in paths))
    slowest = rng.randint(0, 2)
    loners = [_particle(rng, slowest) for _ in range(rng.randint(1, 3))]
    loners += [_particle(rng, rng.randint(4, 30)) for _ in range(size - len(swarm))]
    loners = loners[: size - len(swarm)]
    rng.shuffle(loners)
    return swarm + loners


def _particle(rng: Random, acceleration: int) -> Particle:
    low, high = sorted(rng.randint(0, acceleration) for _ in range(2))
    return tuple(
        Axis(a * rng.choice([-1, 1]), rng.randint(-130, 130), rng.randint(-3_000, 3_000))
        for a in (low, high - low, acceleration - high)
    )
