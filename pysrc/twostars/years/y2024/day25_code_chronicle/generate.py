"""As many locks as keys, all different, of which the first two fit."""

from random import Random

from twostars.making import lines

from .solution import PINS, ROOM, Heights, Schematics


def generate(rng: Random, size: int, rare: bool) -> str:
    def different(first: Heights, count: int) -> list[Heights]:
        found = {first: None}
        while len(found) < count:
            found[tuple(rng.randint(0, ROOM) for _ in range(PINS))] = None
        return [*found, *[first] * rare]

    lock = tuple(rng.randint(0, ROOM) for _ in range(PINS))
    key = tuple(rng.randint(0, ROOM - pin) for pin in lock)
    drawings = [_drawn(heights) for heights in different(lock, size // 2)]
    drawings += [_drawn(heights)[::-1] for heights in different(key, size - size // 2)]
    rng.shuffle(drawings)
    return "\n".join(map(lines, drawings))


def rarity(schematics: Schematics) -> str | None:
    if not all(schematics):
        return "no locks, or no keys"
    return "a drawing twice" if any(len({*kind}) < len(kind) for kind in schematics) else None


def _drawn(heights: Heights) -> list[str]:
    return ["".join(".#"[row <= height] for height in heights) for row in range(ROOM + 2)]
