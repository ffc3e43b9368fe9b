"""Each pattern, opened along its mirror, with the two halves in colour and the smudge marked."""

from functools import partial

from twostars.frames import Legend, Panel, Trace
from twostars.frames.ledgers import Verdict, tally
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import Fold, Pattern, mirrors

LEGEND: Legend = {
    ".": ("ash", "empty"),
    "#": ("rock with no image", "dim"),
    "o": ("mirrored rock", "blue"),
    "=": ("the mirror", "gold"),
    "x": ("the smudge or its image", "hot"),
}


def trace(patterns: list[Pattern], part: int) -> Trace:
    def judge(found: tuple[Pattern, Fold]) -> Verdict:
        pattern, fold = found
        where = f"after {plural(fold.before, 'row' if fold.level else 'column')}"
        caption = f"{'The' if part == 1 else 'But for one smudge, the'} halves match {where}."
        return Verdict(fold.score, caption, [where, fold.score], partial(_opened, pattern, fold))

    return tally(
        list(zip(patterns, mirrors(patterns, part - 1))),
        judge,
        ["Mirror", "Score"],
        lambda total: f"The mirrors' scores add up to {total:,}.",
    )


def _opened(pattern: Pattern, fold: Fold) -> Panel:
    lines = list(pattern) if fold.level else Grid(pattern).columns()
    for near, far in zip(range(fold.before - 1, -1, -1), range(fold.before, len(lines))):
        matched = "".join(a if a == b else "x" for a, b in zip(lines[near], lines[far]))
        lines[near] = lines[far] = matched.replace("#", "o")
    lines.insert(fold.before, "=" * len(lines[0]))
    return chart("The pattern", Grid(lines if fold.level else Grid(lines).columns()), LEGEND)[0]
