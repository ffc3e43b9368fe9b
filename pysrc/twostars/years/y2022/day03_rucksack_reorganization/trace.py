"""The halves of a rucksack, or the three of a group, with the letter that they share."""

from collections.abc import Sequence
from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.lib.idioms import batches

from .solution import badges, halves, priority, shared


def trace(sacks: list[str], part: int) -> Trace:
    def judge(pieces: Sequence[str]) -> Verdict:
        (item,) = shared(pieces)
        who = "Both compartments" if part == 1 else "All three rucksacks"
        caption = f"{who} hold {item}, whose priority is {priority(item)}."
        title = "The two compartments" if part == 1 else "The group's rucksacks"
        picture = partial(_laid_out, title, pieces, item)
        return Verdict(priority(item), caption, [(item, "hot"), priority(item)], picture)

    if part == 2:
        badges(sacks)  # refuses a group without one badge
    records = list(map(halves, sacks)) if part == 1 else batches(sacks, 3)
    return tally(records, judge, ["Item", "Priority"], lambda n: f"The priorities come to {n:,}.")


def _laid_out(title: str, pieces: Sequence[str], item: str) -> Panel:
    # A grid draws v as an arrow, so a small capital stands in for it.
    item, *pieces = [piece.replace("v", "\u1d20") for piece in [item, *pieces]]
    width = min(60, max(map(len, pieces)))
    legend: Legend = dict.fromkeys(sorted(set("".join(pieces))), ("other items", "empty"))
    rows = [piece[:width].ljust(width) for piece in pieces]
    return grid(title, rows, {**legend, item: ("shared", "hot")}, letters=True)
