"""Tries the input that the last check failed on before any other, and says how that went."""

from typing import NamedTuple

from twostars.check.evidence import QUICK
from twostars.check.trials import Bench, Steps, Trial
from twostars.errors import PuzzleError


class Earlier(NamedTuple):
    part: int
    text: str


def retry(bench: Bench, earlier: Earlier | None) -> Steps[Trial | None]:
    """The trial is not counted: a small input proves nothing by itself."""
    if not earlier:
        return None
    try:
        case = bench.oracle.given(earlier.text.rstrip("\n") + "\n")
    except PuzzleError:
        return None
    bench.budget("Trying the last failing input", 0, 0.02, 1)
    trial = yield from bench.attempt(case, QUICK, counted=False)
    return trial if earlier.part == bench.oracle.part else None


def remarks(bench: Bench, retried: Trial | None) -> list[str]:
    if not retried or bench.timed_out(retried):
        return []
    outcome = "still fails on" if bench.failure(retried) else "is now right on"
    return [f"It {outcome} the input that the last check showed."]
