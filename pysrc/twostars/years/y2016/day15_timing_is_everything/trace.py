"""The discs as the capsule meets them, while the time moves on in ever longer strides."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.words import brief, plural

from .solution import Disc, extended, good_times

LEGEND: Legend = {"#": ("disc", "solid"), ".": ("slot", "blue"), "v": ("the capsule", "hot")}
REACH, TRIED = 12, 30  # the positions shown on each side, and the times shown for a disc


def trace(discs: list[Disc], part: int, *, positions: int = 0) -> Trace:
    discs = discs if part == 1 else extended(discs, positions)

    def bounce(time: int, stride: int, index: int) -> Frame:
        caption = f"Let go at {brief(time)}, the capsule bounces off disc {index + 1}."
        caption += f" Try {plural(stride, 'second')} later."
        return Frame(caption, [_sculpture(discs, time, index)])

    time, stride = 0, 1
    for index, (good, period) in enumerate(good_times(discs)):
        for tried in range(time, min(good, time + TRIED * stride), stride):
            yield partial(bounce, tried, stride, index)
        time, stride = good, period
    caption = f"Let go at {brief(time)}, the capsule falls through every disc."
    yield Frame(caption, [_sculpture(discs, time, len(discs))], time)


def _sculpture(discs: list[Disc], time: int, passed: int) -> Panel:
    rows: list[str] = []
    for index in window(len(discs), passed, 8):
        disc = discs[index]
        size, slot = disc.positions, disc.met_at(time)
        rim = "".join(
            ("." if x % size == slot else "#") if -size <= 2 * x < size else " "
            for x in range(-REACH, REACH + 1)
        )
        rows.append(("v" if index <= passed else "").center(len(rim)))
        rows.append(rim.replace(".", "v") if index < passed else rim)
    rows.append(("v" if passed == len(discs) else "").center(len(rim)))
    return grid("Each disc when the capsule comes", rows, LEGEND)
