"""A whole check of a script, as a generator that yields jobs and returns the report."""

import re
import sys
from contextlib import suppress
from functools import cache

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.check import verdicts
from twostars.check.evidence import Evidence
from twostars.check.harness.protocol import Run, Script
from twostars.check.layout import Layout
from twostars.check.oracle import Case, Oracle
from twostars.check.reader import Pointer
from twostars.check.search import Search, small_sizes
from twostars.check.trials import Bench, Halt, Step, Steps
from twostars.check.verdicts import Report
from twostars.errors import NoAnswer, PuzzleError
from twostars.services import solving

_PATIENCE, _HEAVY_PATIENCE = 30, 90  # seconds for one run at real size
_SLOWNESS = 2 if sys.platform == "emscripten" else 1
_NAMED_PART_2 = re.compile(r"(?<![a-z])(?:part|pt|p)[-_ ]?(?:2|two|b)(?!\d)", re.IGNORECASE)


def check(
    puzzle: Puzzle,
    script: Script,
    part: int | None = None,
    text: str | bytes | None = None,
    pointer: Pointer | None = None,
    seconds: float | None = None,
) -> Steps[Report]:
    """Without a part, each one that the script answers is checked, up to the first that fails."""
    parts = [part] if part else list(puzzle.parts)
    for each in parts:
        solving.arguments(puzzle, each, None)
    if _NAMED_PART_2.search(script["name"]):
        parts.reverse()
    layout = layout_of(puzzle)
    own = None if text is None else layout.restored(puzzle, text)
    finished: dict[str, Run] = {}
    reports: list[Report] = []
    for index, each in enumerate(parts):
        bench = Bench(script, Oracle(puzzle, each), pointer, seconds or patience(puzzle), finished)
        steps = _check_part(bench, layout, own)
        report = yield from _within(steps, each, index, len(parts))
        reports.append(report | {"patience": bench.patience})
        answers_other = report.get("reason") in ("other-part", "no-answer")
        if report["verdict"] != "agrees" and not answers_other:
            break
    return _overall(reports)


def patience(puzzle: Puzzle) -> int:
    """Where we compile our own solution, or constants set the work, plain scripts take long."""
    heavy = catalog.meta(puzzle).way.kernel or catalog.meta(puzzle).growth
    return (_HEAVY_PATIENCE if heavy else _PATIENCE) * _SLOWNESS


def _check_part(bench: Bench, layout: Layout, own: str | None) -> Steps[Report]:
    case: Case | None = None
    remarks = []
    try:
        case = bench.oracle.given(own) if own else None
    except NoAnswer as error:
        remarks.append({"message": f"Your input was left out, since it has no answer. {error}"})
    try:
        finding = yield from Search(bench, layout).run(case)
    except Halt as halt:
        return verdicts.halted(bench, halt.trial)
    readable = Evidence(bench).is_readable()
    report = verdicts.judged(bench, finding) if readable else verdicts.unreadable(bench)
    report["remarks"] += remarks
    return report


def _within(steps: Steps[Report], part: int, index: int, parts: int) -> Steps[Report]:
    """The same steps, with their progress as a share of all the parts'."""
    try:
        step = next(steps)
        while True:
            stage = f"Part {part}: {step.stage.lower()}" if parts > 1 else step.stage
            step = steps.send((yield Step(step.job, stage, (index + step.done) / parts)))
    except StopIteration as finished:
        report: Report = finished.value
        return report


def _overall(reports: list[Report]) -> Report:
    """One report: a failure if there is one. A part that the script leaves out is no failure."""
    agreed = [report for report in reports if report["verdict"] == "agrees"]
    last = reports[-1]
    if last["verdict"] != "agrees" and last.get("reason") not in ("other-part", "no-answer"):
        chosen = last
    else:
        chosen = (agreed or reports)[0]
    for other in reports:
        if other is chosen:
            continue
        if other["verdict"] == "agrees":
            chosen["remarks"].append(
                {"message": f"Part {other['part']} agrees. {other['message']}"}
            )
            chosen["remarks"] += [
                remark | {"message": f"Part {other['part']}: {remark['message']}"}
                for remark in other["remarks"]
            ]
        elif agreed:
            message = f"Part {other['part']} was not checked: no answer to it was found."
            chosen["remarks"].append({"message": message})
    return chosen | {"agreeing": sorted(report["part"] for report in agreed)}


@cache
def layout_of(puzzle: Puzzle) -> Layout:
    sizes = catalog.meta(puzzle).size
    samples: list[str] = []
    for size in [*small_sizes(sizes)[:5] * 3, sizes.real]:
        with suppress(PuzzleError):
            samples.append(solving.generated(puzzle, size, seed=len(samples)))
    return Layout(samples)
