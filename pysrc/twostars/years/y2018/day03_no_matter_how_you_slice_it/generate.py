"""Clusters of overlapping claims around one that they may touch, but never overlap."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from .fabric import Claim

Box = tuple[int, int, int, int]  # left, top, width, height
FABRIC = 1_000


def generate(rng: Random, size: int, rare: bool) -> str:
    longest = min(29, 2 + size // 3)
    side = min(FABRIC, longest * (3 + isqrt(size)))

    def placed(near: Box | None) -> Box:
        width, height = (rng.randint(max(1, longest // 3), longest) for _ in "wh")
        x, y, w, h = near or (0, 0, side, side)
        left, top = rng.randrange(x - width + 1, x + w), rng.randrange(y - height + 1, y + h)
        return max(0, min(left, side - width)), max(0, min(top, side - height)), width, height

    boxes = [intact := placed(None)]
    around = (intact[0] - 1, intact[1] - 1, intact[2] + 2, intact[3] + 2)
    alone = False  # the newest claim overlaps none yet
    while len(boxes) < size:
        fresh = len(boxes) == 1 or (not alone and len(boxes) < size - 1 and rng.random() < 0.6)
        box = placed(boxes[-1] if not fresh else around if len(boxes) == 1 else None)
        if not _overlap(box, intact):
            boxes.append(box)
            alone = fresh
    rng.shuffle(boxes)
    shift, gap = (rng.choice((0, FABRIC, 10**12)), rng.randint(2, 9)) if rare else (0, 1)
    return _written([(x + shift, y, w, h) for x, y, w, h in boxes], gap)


def _overlap(a: Box, b: Box) -> bool:
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def _written(boxes: list[Box], gap: int = 1) -> str:
    return "".join(f"#{i * gap} @ {x},{y}: {w}x{h}\n" for i, (x, y, w, h) in enumerate(boxes, 1))


def rarity(claims: list[Claim]) -> str | None:
    if max(max(claim.right, claim.bottom) for claim in claims) > FABRIC:
        return "a claim that reaches past 1,000 inches"
    if any(claim.id != number for number, claim in enumerate(claims, 1)):
        return "claims that are not numbered 1, 2, 3 and so on"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Drop a run of claims and renumber the rest, or move them all into the corner."""
    words = text.translate(str.maketrans("#@,:xX×", " " * 7)).split()
    numbers = list(map(int, words))
    boxes = list(zip(numbers[1::5], numbers[2::5], numbers[3::5], numbers[4::5]))
    run = len(boxes) // 2
    while run:
        for start in range(0, len(boxes), run):
            yield _written(boxes[:start] + boxes[start + run :])
        run //= 2
    left, top = min(numbers[1::5]), min(numbers[2::5])
    if left or top:
        yield _written([(x - left, y - top, w, h) for x, y, w, h in boxes])
