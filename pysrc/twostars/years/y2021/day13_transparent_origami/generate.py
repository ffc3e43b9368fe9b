"""Letters, unfolded again and again down the middle, with each dot left on a few of the layers."""

from itertools import pairwise
from random import Random

from twostars.lib.letters import FONTS
from twostars.making import lines

from .solution import Manual


def generate(rng: Random, size: int, rare: bool) -> str:
    word = rng.choices("ABCEFGHJKLPRUZ", k=min(8, size - 1))
    rows = map(".".join, zip(*(FONTS[6][letter] for letter in word)))
    ink = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    dots, lengths, folds = ink * min(9, size), {"x": 5 * len(word), "y": 6}, []
    for axis in reversed((("yx" if rare else "xy") * size)[: size - size // 6] + "y" * (size // 6)):
        line = lengths[axis]
        lengths[axis] = 2 * line + 1
        folds.append(f"fold along {axis}={line}")
        for index, (x, y) in enumerate(dots):
            if rng.random() < 0.5:
                dots[index] = (2 * line - x, y) if axis == "x" else (x, 2 * line - y)
    rng.shuffle(dots)
    return lines([*(f"{x},{y}" for x, y in dict.fromkeys(dots)), "", *reversed(folds)])


def rarity(manual: Manual) -> str | None:
    for axis in "xy":
        creases = [line for along, line in manual.folds if along == axis]
        if not creases:
            return f"no fold along {axis}"
        past = any(dot[axis == "y"] > 2 * creases[0] for dot in manual.dots)
        if past or any(a != 2 * b + 1 for a, b in pairwise(creases)):
            return "a fold that is not down the middle"
    return None if manual.folds[0][0] == "x" else "a first fold along y"
