"""Markers nested up to seven deep. Each one's data is all letters or all markers."""

from random import Random
from string import ascii_uppercase

from twostars.making import partition

from .solution import nested


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare and size <= 30:
        return "(6x2)(2x3)AB" + "".join(_marker(rng, 1, 0, 4) for _ in range(size)) + "\n"
    counts = partition(rng, size, 1 + size // 60)
    return "".join(_marker(rng, count, 6, 16 if size > 30 else 4) for count in counts) + "\n"


def _marker(rng: Random, count: int, depth: int, longest: int) -> str:
    """One marker, with the rest of `count` within it."""
    if count == 1:
        data = "".join(rng.choices(ascii_uppercase, k=rng.randint(1, longest)))
    else:
        inner = count - 1 if depth == 1 else rng.randint(1, min(5, count - 1))
        counts = partition(rng, count - 1, inner)
        data = "".join(_marker(rng, each, depth - 1, longest) for each in counts)
    return f"({len(data)}x{rng.randint(1, 15)}){data}"


def rarity(file: str) -> str | None:
    if (markers := nested(file)) is None:
        return "markers that do not nest"
    if not all(marker.times and marker.reach > marker.end for marker, _ in markers):
        return "a marker with a 0"
    return (
        "letters in lower case" if file.replace("x", "") != file.replace("x", "").upper() else None
    )
