"""Runs of one to four jets, under which every column grows and the top of the tower repeats."""

from itertools import islice
from random import Random

from twostars.making import lines, retry

from .solution import FLOOR, landings, survey

DEEP = 100  # rows


def generate(rng: Random, size: int, rare: bool) -> str:
    def jets() -> str:
        runs = rng.choices((1, 2, 3, 4), (3, 2, 3, 3), k=size)
        return "".join("><"[index % 2] * run for index, run in enumerate(runs))[:size]

    return lines([retry(jets, _repeats if rare else lambda made: not rarity(made))])


def rarity(jets: str) -> str | None:
    columns = 0
    for _, row, _, tower in islice(landings(jets), 300 + len(jets) // 4):
        if len(tower) - row > DEEP:
            return f"a rock that falls more than {DEEP} rows"
    for cells in tower[len(tower) // 2 :]:
        columns |= cells
    if columns != FLOOR:
        return "a column that stops growing"
    return None if _repeats(jets) else "a tower whose top is slow to repeat, or never does"


def _repeats(jets: str) -> bool:
    return survey(jets, 300 + len(jets))[1] is not None
