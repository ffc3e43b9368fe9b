"""Time and memory at ten times the real size, on generated inputs."""

from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

import twostars
from tools import driving
from tools.bench.rig import Rig, ms, table
from twostars import catalog

STEEP = 12  # times as long


class Grown(NamedTuple):
    puzzle: str
    sizes: str
    before: float
    after: float
    megabytes: float
    answered: bool

    @property
    def ratio(self) -> float:
        return self.after / self.before


def measure(rig: Rig) -> None:
    grown: list[Grown] = []
    columns = ["Year", "Median time ratio", "Most MB", "Refused or without an answer"]
    table("At ten times the size", columns, _years(rig, grown))
    listed = (each for each in grown if rig.each or each.ratio > STEEP or not each.answered)
    columns = ["Puzzle", "Sizes", "ms", "ms, larger", "Ratio", "MB"]
    table("Those that grow steeply or give no answer", columns, map(_row, listed))


def _years(rig: Rig, grown: list[Grown]) -> Iterator[list[str]]:
    for year, cases in groupby(rig.cases, lambda case: case.puzzle[:4]):
        with rig.visit() as page:
            members = [_grown(rig, page, catalog.find(case.puzzle)) for case in cases]
        grown += members
        ratios = [each.ratio for each in members if each.answered]
        most = max(each.megabytes for each in members)
        yield [year, f"{median(ratios or [0]):.1f}", f"{most:.0f}", str(len(members) - len(ratios))]


def _grown(rig: Rig, page: Page, puzzle: catalog.Puzzle) -> Grown:
    meta = catalog.meta(puzzle)
    scale = meta.growth or meta.size
    sizes = scale.real, 10 * scale.real if meta.growth else min(10 * scale.real, meta.size.most)
    if meta.growth and meta.growth.unit == "zeros":  # each one makes sixteen times the work
        sizes = scale.real, scale.real + 1
    seconds = []
    with rig.memory() as gauge:
        for size in (sizes[0], *sizes):  # the first solve imports
            text = twostars.generate(puzzle.id, size=None if meta.growth else size)
            params = {str(puzzle.parts[-1]): meta.growth.params(size)} if meta.growth else {}
            shown = page.evaluate(driving.SOLVE, [text, {"puzzle": puzzle.id, "params": params}])
            seconds.append(shown["seconds"])
    said = f"{sizes[0]:,} to {sizes[1]:,} {scale.unit}"
    return Grown(puzzle.id, said, seconds[1], seconds[2], gauge.peak, not shown["alerts"])


def _row(each: Grown) -> list[str]:
    ratio = f"{each.ratio:.1f}" if each.answered else "no answer"
    return [
        each.puzzle,
        each.sizes,
        ms(each.before),
        ms(each.after),
        ratio,
        f"{each.megabytes:.0f}",
    ]
