"""A whole check of a script or program, as a generator that yields jobs and returns the report."""

import re
import sys
from contextlib import suppress
from functools import cache

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.check import retrying, source, verdicts
from twostars.check.calling import PythonScript, ending
from twostars.check.evidence import Evidence
from twostars.check.harness.protocol import Run, Script
from twostars.check.languages import other_language
from twostars.check.layout import Layout
from twostars.check.oracle import Case, Oracle
from twostars.check.programs import Program, unchanging
from twostars.check.reader import Pointer, Reader
from twostars.check.retrying import Earlier
from twostars.check.search import Search, small_sizes
from twostars.check.trials import Bench, Halt, Step, Steps
from twostars.check.verdicts import Report
from twostars.errors import NoAnswer, PuzzleError
from twostars.services import solving
from twostars.text.decoding import decode

_PATIENCE, _HEAVY_PATIENCE = 30, 90  # seconds for one run at real size
_LEFT_OUT = ("other-part", "no-answer")  # reasons that say only that a part is not attempted
_SLOWNESS = 2 if sys.platform == "emscripten" else 1
_NAMED_PART_2 = re.compile(r"(?<![a-z])(?:part|pt|p)[-_ ]?(?:2|two|b)(?!\d)", re.IGNORECASE)


def check(
    puzzle: Puzzle,
    script: Script | Program,
    part: int | None = None,
    text: str | bytes | None = None,
    pointer: Pointer | None = None,
    seconds: float | None = None,
    earlier: Earlier | None = None,
) -> Steps[Report]:
    """Without a part, each one that the script answers is checked, up to the first that fails."""
    parts = [part] if part else list(puzzle.parts)
    for each in parts:
        solving.arguments(puzzle, each, None)
    if not isinstance(script, Program):
        if language := other_language(code := script["source"]):
            return verdicts.foreign(puzzle, parts[0], language)
        parts = [each for each in parts if not source.is_placeholder(code, each)] or parts
    if _NAMED_PART_2.search(script.name if isinstance(script, Program) else script["name"]):
        parts.reverse()
    layout = layout_of(puzzle)
    own = None if text is None else layout.restored(puzzle, text)
    finished: dict[str, Run] = {}
    reports: list[Report] = []
    for index, each in enumerate(parts):
        oracle = Oracle(puzzle, each)
        # What is not the other part's answer must be meant for this one.
        claimed = len(parts) == 1 or (reports and reports[0].get("reason") == "no-answer")
        reader = Reader(each, len(puzzle.parts), pointer, bool(claimed))
        subject = script if isinstance(script, Program) else PythonScript(script, oracle, own)
        bench = Bench(subject, oracle, reader, seconds or patience(puzzle), finished)
        bench.ending = None if text is None else ending(decode(text))
        bench.hurries = seconds is None
        steps = _check_part(bench, layout, own, isinstance(text, str), earlier)
        report = yield from _within(steps, each, index, len(parts))
        reports.append(report | {"patience": bench.patience})
        if report["verdict"] != "agrees" and report.get("reason") not in _LEFT_OUT:
            break
    return _overall(reports, puzzle)


def patience(puzzle: Puzzle) -> int:
    """Where we compile our own solution, or constants set the work, plain scripts take long."""
    heavy = catalog.meta(puzzle).way.kernel or catalog.meta(puzzle).growth
    return (_HEAVY_PATIENCE if heavy else _PATIENCE) * _SLOWNESS


def _check_part(
    bench: Bench, layout: Layout, own: str | None, pasted: bool, earlier: Earlier | None
) -> Steps[Report]:
    case: Case | None = None
    remarks = []
    try:
        case = bench.oracle.given(own) if own else None
    except NoAnswer as error:
        remarks.append(f"Your input was left out, since it has no answer. {error}")
    try:
        retried = yield from retrying.retry(bench, earlier)
        finding = yield from Search(bench, layout, retried).run(case, pasted)
    except Halt as halt:
        return verdicts.halted(bench, halt.trial)
    constant = unchanging(bench.trials) if isinstance(bench.subject, Program) else None
    if constant and constant.sure:
        report = verdicts.unreadable(bench)
        report |= {"reason": "no-input", "message": constant.message}
    elif Evidence(bench).is_readable():
        remarks += retrying.remarks(bench, retried) + ([constant.message] if constant else [])
        report = verdicts.judged(bench, finding)
    else:
        report = verdicts.unreadable(bench)
    remarks += bench.subject.remarks([trial.run for trial in bench.trials])
    report["remarks"] += [{"message": message} for message in remarks]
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


def _overall(reports: list[Report], puzzle: Puzzle) -> Report:
    """One report: a failure if there is one. A part that the script leaves out is no failure."""
    agreed = [report for report in reports if report["verdict"] == "agrees"]
    left_out = [report for report in reports if report.get("reason") in _LEFT_OUT]
    chosen = reports[-1] if reports[-1] not in agreed + left_out else (agreed or reports)[0]
    said = [remark["message"] for remark in chosen["remarks"]]
    for other in agreed:
        if other is not chosen:
            part, line = other["part"], other["read"]["text"].strip()
            message = f"Part {part} agrees, read from “{line}”. {other['message']}"
            chosen["remarks"].append({"message": message})
            chosen["remarks"] += [
                remark | {"message": f"Part {part}: {remark['message']}"}
                for remark in other["remarks"]
                if remark["message"] not in said
            ]
    checked = {report["part"] for report in (chosen, *agreed)}
    unchecked = [part for part in puzzle.parts if part not in checked]
    scope = None
    for part in unchecked:
        missing = any(report["part"] == part for report in left_out)
        scope = f"Part {part} was not checked{': no answer to it was found' * missing}."
    agreeing = sorted(report["part"] for report in agreed)
    return chosen | {"agreeing": agreeing, "unchecked": unchecked, "scope": scope}


@cache
def layout_of(puzzle: Puzzle) -> Layout:
    sizes = catalog.meta(puzzle).size
    samples: list[str] = []
    for size in [*small_sizes(sizes)[:5] * 3, sizes.real]:
        with suppress(PuzzleError):
            samples.append(solving.generated(puzzle, size, seed=len(samples)))
    return Layout(samples)
