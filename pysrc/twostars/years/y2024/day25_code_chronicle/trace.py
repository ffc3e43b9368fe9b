"""Each lock with keys laid into it: some that fit, then some that clash."""

from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import plural

from .solution import ROOM, Heights, Schematics, fitting

LEGEND: Legend = {
    ".": ("gap", "empty"),
    "L": ("lock", "solid"),
    "K": ("key that fits", "green"),
    "k": ("key that does not", "blue"),
    "X": ("overlap", "bad"),
}


def trace(schematics: Schematics, part: int) -> Trace:
    def tried(lock: Heights, fits: int) -> Panel:
        good = [key for index, key in enumerate(schematics.keys) if fits >> index & 1]
        bad = [key for index, key in enumerate(schematics.keys) if not fits >> index & 1]
        keys = [(key, "K") for key in good[:3]] + [(key, "k") for key in bad[:2]]
        drawings = [_laid(lock, key, mark) for key, mark in keys or [((-1,) * len(lock), "k")]]
        return grid("The lock, with some of the keys", map(" ".join, zip(*drawings)), LEGEND)

    def judge(record: tuple[Heights, int]) -> Verdict:
        lock, fits = record
        pins, count = ",".join(map(str, lock)), fits.bit_count()
        caption = f"The lock {pins} takes {count:,} of {plural(len(schematics.keys), 'key')}."
        return Verdict(count, caption, [pins, f"{count:,}"], partial(tried, lock, fits))

    def closing(total: int) -> str:
        return f"In all, {plural(total, 'pair fits', 'pairs fit')}."

    records = list(zip(schematics.locks, fitting(schematics, ROOM)))
    return tally(records, judge, ["Lock", "Keys"], closing)


def _laid(lock: Heights, key: Heights, mark: str) -> list[str]:
    marks = f".L{mark}X"
    return [
        "".join(marks[(row <= pin) + 2 * (row > ROOM - cut)] for pin, cut in zip(lock, key))
        for row in range(ROOM + 2)
    ]
