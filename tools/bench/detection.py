"""How long `twostars.detect` takes, in this process."""

from functools import partial
from statistics import median
from timeit import repeat

import twostars
from tools.bench.rig import Rig, ms, table


def measure(rig: Rig) -> None:
    seconds = {
        case.puzzle: median(repeat(partial(twostars.detect, case.text), number=1, repeat=5))
        for case in rig.cases
    }
    slowest = max(seconds, key=seconds.__getitem__)
    rows = [
        ["Median", ms(median(seconds.values()))],
        [f"Slowest ({slowest})", ms(seconds[slowest])],
    ]
    table("Detection in CPython, parsing included", ["", "ms"], rows)
