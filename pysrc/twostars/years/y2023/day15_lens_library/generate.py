"""Labels of two to six letters that come again and again, and often share a box."""

from random import Random

from twostars.making import lines, names, retry

from .solution import hashed, label_of

LETTERS = "bcdfghjklmnpqrstvxz"


def generate(rng: Random, size: int, rare: bool) -> str:
    def label() -> str:
        return names(rng, 1, rng.choice([2, 2, 2, 3, 3, 3, 4, 5, 6]) + 6 * rare, LETTERS)[0]

    labels = [label() for _ in range(1 + size // 8)]
    labels.append(retry(label, lambda other: hashed(other) == hashed(labels[0]), tries=20_000))
    steps = [rng.choice(labels) + rng.choice(["-", f"={rng.randint(1, 9)}"]) for _ in range(size)]
    return lines([",".join(steps)])


def rarity(steps: list[str]) -> str | None:
    usual = all(2 <= len(label_of(step)) <= 6 for step in steps)
    return None if usual else "a label of under two or over six letters"
