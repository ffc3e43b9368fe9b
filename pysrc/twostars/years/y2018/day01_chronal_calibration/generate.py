"""Two walks of small steps with a leap between them, so that a repeat takes many passes."""

from itertools import accumulate, count, pairwise
from random import Random

from .solution import Changes


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare:
        changes = _wandering(rng, size)
    else:
        drift = rng.randint(size // 2 + 1, size * 3 // 5 + 2)
        first = min(drift, size - 1)
        leap = rng.choice((-1, 1)) * drift * rng.randint(2, min(150, 2 + size // 6))
        near = _walk(rng, 0, first, drift)
        while True:
            far = _walk(rng, rng.choice(near) + leap, size - first, drift)
            if len({*near, *far, drift}) == size + 1:
                break
            leap *= 2
        changes = [after - before for before, after in pairwise([*near, *far, drift])]
    return "".join(f"{change:+}\n" for change in changes)


def _walk(rng: Random, start: int, length: int, drift: int) -> list[int]:
    """Frequencies with different remainders, so that none drifts onto another, or onto `drift`."""
    walk, used = [start], {start % drift}
    while len(walk) < length:
        reaches = (19 + tries * tries // 4 for tries in count())
        steps = (walk[-1] + rng.randint(-reach, reach) for reach in reaches)
        walk.append(next(step for step in steps if step % drift not in used))
        used.add(walk[-1] % drift)
    return walk


def _wandering(rng: Random, size: int) -> Changes:
    """A drift smaller than the count of changes makes two remainders equal."""
    changes = [rng.randint(-19, 19) for _ in range(size - 1)]
    return [*changes, rng.randint(1 - size, 0) - sum(changes)]


def rarity(changes: Changes) -> str | None:
    if sum(changes) <= 0:
        return "changes that add up to zero or less"
    if len(set(accumulate(changes, initial=0))) <= len(changes):
        return "a repeat within the first pass"
    return None
