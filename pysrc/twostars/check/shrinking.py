"""Shrinks a failing input while it stays valid and the script fails on it in the same way."""

from itertools import islice

from twostars import catalog
from twostars.check import reductions
from twostars.check.layout import Layout
from twostars.check.oracle import Case
from twostars.check.trials import Bench, Steps, Trial

_MOST_SECONDS, _RUNS = 15, 6  # a slow script gets time for so many runs for each second
_HANG_SECONDS = 0.15


def shrink(
    bench: Bench, start: Trial, layout: Layout, least_lines: int = 0, seconds: float = 3
) -> Steps[Trial]:
    if catalog.meta(bench.oracle.puzzle).indivisible:
        return start
    best, failure = start, bench.failure(start)
    hangs, took = bench.timed_out(start), start.run["seconds"]
    right = [t.run["seconds"] for t in bench.trials if not bench.failure(t) and t.case.real]
    limit = max(_HANG_SECONDS, 5 * max(right, default=0)) if hangs else max(0.5, 3 * took)
    allowed = min(_MOST_SECONDS, seconds * (2 if hangs else max(1, _RUNS * took)))
    budget = bench.budget("Shrinking the input", 0.7, 1, allowed)
    seen = {start.case.text}
    shrunk = True
    while shrunk:
        shrunk = False
        for reduction in (*reductions.GENERIC[:2], bench.oracle.shrinks, *reductions.GENERIC[2:]):
            tried, candidates = 0, reduction(best.case.text)
            while (text := next(candidates, None)) is not None:
                if budget.used() >= 1:
                    return best
                tried += 1
                if text in seen or reductions.weight(text) >= reductions.weight(best.case.text):
                    continue
                seen.add(text)
                laid_out = reduction == bench.oracle.shrinks or layout.fits(text)
                case = laid_out and text.count("\n") >= least_lines and bench.oracle.shrunk(text)
                if not case or not _as_valid(bench, case, start.case):
                    continue
                trial = yield from bench.attempt(case, limit, counted=False)
                same_loop = trial.run.get("endless") or not start.run.get("endless")
                if bench.failure(trial) == failure and (same_loop or not hangs):
                    best, shrunk, tried = trial, True, tried - 1
                    candidates = islice(reduction(text), tried, None)  # go on from about here
    return best


def _as_valid(bench: Bench, case: Case, original: Case) -> bool:
    """It is odd in the same way, and the other part, which the script may solve, has an answer."""
    if case.rarity != original.rarity and (case.rarity or original.size):
        return False
    if catalog.meta(bench.oracle.puzzle).growth:  # any input has one, and it is slow to find
        return True
    return original.other_answer() is None or case.other_answer() is not None
