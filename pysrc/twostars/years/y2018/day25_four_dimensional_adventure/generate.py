"""Points spread as thinly as real ones, so that chains form but do not join into one."""

from random import Random

from twostars.making import lines

from .solution import Point


def generate(rng: Random, size: int, rare: bool) -> str:
    radius = max(1, round(8 * (size / 1_250) ** 0.3))
    axis = range(-radius, radius + 1)
    points: dict[Point, None] = {}
    while len(points) < size:
        points[tuple(rng.choices(axis, k=4))] = None
    listed = list(points)
    if rare:
        listed[-1] = rng.choice(listed[:-1])
    return lines(",".join(map(str, point)) for point in listed)


def rarity(points: list[Point]) -> str | None:
    return "the same point twice" if len(set(points)) < len(points) else None
