"""How often the first guess at an input's puzzle is right, and how long it takes."""

from functools import partial
from statistics import median
from timeit import repeat

from tools.bench.rig import Case, Rig, ms, table
from twostars import PuzzleError, catalog
from twostars.services import detection
from twostars.text import Paste


def measure(rig: Rig) -> None:
    cases = [c for c in rig.inputs if not catalog.meta(catalog.find(c.puzzle)).shape.family]
    seconds = [median(repeat(partial(_is_named, case), number=1, repeat=3)) for case in cases]
    rows = [
        ["Named at the first guess", f"{sum(map(_is_named, cases)):,} of {len(cases):,}"],
        ["Median time", f"{ms(median(seconds))} ms"],
        [f"Slowest ({cases[seconds.index(max(seconds))].puzzle})", f"{ms(max(seconds))} ms"],
    ]
    table("Detection in CPython, with parsing, look-alikes aside", ["Measure", "Result"], rows)


def _is_named(case: Case) -> bool:
    try:
        reading = detection.identify(Paste(case.text))
    except PuzzleError:
        return False
    return reading.puzzle.id == case.puzzle and not reading.alike
