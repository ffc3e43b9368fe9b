"""Copies of one shuffled alphabet with a few letters changed, and one twin among them."""

from collections import Counter
from random import Random
from string import ascii_lowercase

from .solution import Ids


def generate(rng: Random, size: int, rare: bool) -> str:
    length = rng.randint(8, 30) if rare else 26
    base = rng.sample(ascii_lowercase * (2 if rare else 1), length)
    ids: list[str] = []
    taken: set[str] = set()
    while len(ids) < size:
        if len(ids) == 1:  # the twin, which often differs at one end
            column = rng.choice([0, length - 1, *rng.sample(range(length), 4)])
            letter = rng.choice(ascii_lowercase.replace(ids[0][column], ""))
            box = ids[0][:column] + letter + ids[0][column + 1 :]
        else:
            box = _changed(rng, base, alike=0.4 if size < 50 else 0.03)
        blanked = {f"{box[:column]}?{box[column + 1 :]}" for column in range(length)}
        if len(ids) == 1 or taken.isdisjoint(blanked):
            ids.append(box)
            taken |= blanked
    if rare and size > 2:
        ids[-1] = rng.choice(ids[:-1])
    rng.shuffle(ids)
    return "\n".join(ids) + "\n"


def _changed(rng: Random, base: list[str], alike: float) -> str:
    letters, letter = base.copy(), rng.choice(base)
    for column in rng.sample(range(len(base)), 3):
        letters[column] = letter = letter if rng.random() < alike else rng.choice(ascii_lowercase)
    return "".join(letters)


def rarity(ids: Ids) -> str | None:
    if len(set(ids)) < len(ids):
        return "the same ID twice"
    if len(ids[0]) != 26:
        return "IDs that are not 26 letters long"
    if any(max(Counter(box).values()) > 5 for box in ids):
        return "a letter more than five times in one ID"
    return None
