"""A target ahead and below, over which the probe can come to a stop and drop straight in."""

from random import Random

from twostars.making import retry

from .solution import Target, part1, peak


def generate(rng: Random, size: int, rare: bool) -> str:
    def place() -> Target:
        left, depth = rng.randint(size, 2 * size), rng.randint(size * 3 // 4, size * 5 // 4)
        right, top = left + rng.randint(1, size // 3 + 1), -depth + rng.randint(1, depth // 3)
        if rare:
            return rng.choice(
                [Target(-right, left - right, -depth, top), Target(left, right, -top, depth)]
            )
        return Target(left, right, -depth, top)

    left, right, bottom, top = retry(place, lambda target: rare or not rarity(target))
    return f"target area: x={left}..{right}, y={bottom}..{top}\n"


def rarity(target: Target) -> str | None:
    if target.left <= 0 or target.top >= 0:
        return "a target that is not ahead and below"
    drops = part1(target) == peak(-target.bottom - 1)
    return None if drops else "a target that the probe cannot drop straight into"
