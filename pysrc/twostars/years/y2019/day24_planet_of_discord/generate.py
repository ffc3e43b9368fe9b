"""Bugs anywhere but in the middle."""

from collections.abc import Iterator
from random import Random

from twostars.making import lines, retry

from .solution import MIDDLE, Bugs, layouts


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> Bugs:
        chosen = rng.sample([tile for tile in range(25) if tile != MIDDLE], size)
        return tuple(int(tile in chosen) for tile in range(25))

    bugs = retry(make, lambda bugs: not rarity(bugs))
    if rare and not (again := layouts(bugs)[-1])[MIDDLE]:
        bugs = again
    return lines("".join(".#"[bug] for bug in bugs[row : row + 5]) for row in range(0, 25, 5))


def rarity(bugs: Bugs) -> str | None:
    if bugs[MIDDLE]:
        return "a bug in the middle"
    again = layouts(bugs)[-1]
    if not any(again):
        return "bugs that die out"
    return "a first layout that comes again" if again == bugs else None


def shrinks(text: str) -> Iterator[str]:
    """One bug fewer."""
    return (f"{text[:at]}.{text[at + 1 :]}" for at, tile in enumerate(text) if tile == "#")
