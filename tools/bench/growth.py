"""Time and memory at ten times the real size, on generated inputs."""

from collections.abc import Iterator

import twostars
from tools import driving
from tools.bench.rig import Rig, ms, table
from twostars import catalog


def measure(rig: Rig) -> None:
    columns = ["Puzzle", "Size", "ms", "Larger size", "ms", "Time ratio", "MB", "MB, larger"]
    table("At ten times the size", columns, _rows(rig))


def _rows(rig: Rig) -> Iterator[list[str]]:
    for case in rig.cases:
        puzzle = catalog.find(case.puzzle)
        meta = catalog.meta(puzzle)
        scale = meta.growth or meta.size
        sizes = scale.real, 10 * scale.real if meta.growth else min(10 * scale.real, meta.size.most)
        seconds, peaks = [], []
        with rig.visit() as page, rig.memory() as gauge:
            for size in sizes:
                text = twostars.generate(puzzle.id, size=None if meta.growth else size)
                params = {str(puzzle.parts[-1]): meta.growth.params(size)} if meta.growth else {}
                runs = []
                for _ in range(2):
                    shown = page.evaluate(
                        driving.SOLVE, [text, {"puzzle": puzzle.id, "params": params}]
                    )
                    runs.append(shown["seconds"])
                    peaks.append(gauge.peak)
                seconds.append(min(runs))
        yield [
            *(puzzle.id, f"{sizes[0]:,} {scale.unit}", ms(seconds[0])),
            *(
                f"{sizes[1]:,}" + " (no answer)" * bool(shown["alerts"]),
                ms(seconds[1]),
                f"{seconds[1] / seconds[0]:.1f}",
            ),
            *(f"{peaks[0]:.0f}", f"{peaks[2]:.0f}"),
        ]
