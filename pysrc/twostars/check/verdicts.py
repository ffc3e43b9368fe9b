"""Puts what a search found into words, as plain JSON that both front ends show."""

import sys
from typing import Any

from twostars.catalog import Puzzle
from twostars.check import pictures, reader, slowness
from twostars.check.evidence import Evidence
from twostars.check.harness.protocol import GAP, MOST_MEMORY, Crash
from twostars.check.search import Finding
from twostars.check.trials import Bench, Trial
from twostars.words import plural

Report = dict[str, Any]

_ENDS = 20  # lines of output that are shown from each end
_MOST_WIDTH = 300
_FEW_INPUTS = 10
_COMPARED = 5  # wrong runs, and as many right ones


def judged(bench: Bench, finding: Finding) -> Report:
    if trial := finding.doubtful:
        message = (
            "It differs from us here, but that may not be its fault: in a browser NumPy's "
            "integers have 32 bits, and this puzzle's numbers outgrow them."
        )
        return _report(bench, "unreadable", trial) | {"reason": "unable", "message": message}
    if not finding.blamed:
        return _agreement(bench, finding)
    trial, failure = finding.blamed, bench.failure(finding.blamed)
    assert failure
    if failure.verdict == "crashed" and trial.run["ending"] != "crashed":
        return halted(bench, trial)
    report = _report(bench, failure.verdict, trial)
    if failure.verdict == "wrong":
        what = "prints no" if report["got"] is None else "gives a wrong"
        report["message"] = f"It {what} answer for this input."
    elif failure.verdict == "crashed":
        report |= {"crash": trial.run["crash"], "message": _stop(trial.run["crash"], "It")}
    else:
        report |= slowness.described(bench, trial)
    if failure.verdict != "too-slow":
        report["runs"] = _runs(bench, trial)
    remarks = []
    if (own := _own(bench)) and own.case.text != trial.case.text:
        remarks.append(f"It {'fails on' if bench.failure(own) else 'is right on'} your own input.")
    if cured := finding.other_ending:
        change = "ends in a newline, as the site's do" if cured.served[-1] == "\n" else None
        remarks.append(f"It is right if the input {change or 'has no final newline'}.")
    if "narrow" in trial.run:
        remarks.append(
            "In a browser NumPy's integers have 32 bits. No number here seems too large."
        )
    report["remarks"] += [{"message": message} for message in remarks]
    return report


def unreadable(bench: Bench) -> Report:
    trials, part = bench.trials, bench.oracle.part
    trial = max(trials, key=lambda t: (t.case.size is None, bool(t.printed.lines), -len(t.served)))
    report = _report(bench, "unreadable", trial) | {"got": None, "read": None}
    silent = not any(line.strip() for t in trials for line in t.run["output"])
    if silent and (cause := bench.subject.cause_of_silence()):
        return report | {"reason": "no-output", "message": cause}
    if not any(t.run["read"] for t in trials):
        return report | {
            "reason": "no-input",
            "message": "The script never reads its input. If the input is in its source, give "
            'the same as your input, or replace it with open("input.txt").read().',
        }
    if silent:
        message = "The script prints nothing on any input: it never gets to where it prints."
        return report | {"reason": "no-output", "message": message}
    advice = f"Label the answer, as in “Part {part}: 42”, or point at its line."
    if bench.reader.choice.rival:
        message = f"More than one line of its output could be the answer to part {part}. {advice}"
        return report | {"reason": "ambiguous", "message": message}
    other = bench.reader.sees_other_part
    seen = f"It prints an answer to part {3 - part}" if other else "It runs"
    message = f"{seen}, but nothing in its output is clearly an answer to part {part}. {advice}"
    return report | {"reason": "other-part" if other else "no-answer", "message": message}


def halted(bench: Bench, trial: Trial) -> Report:
    """For a script that needs something which is not here, or fails whatever its input."""
    crash = trial.run["crash"]
    report = _report(bench, "unreadable", trial) | {"got": None, "crash": crash}
    if trial.run["ending"] == "crashed":
        message = _stop(crash, "Before it reads its input, it")
        return report | {"verdict": "crashed", "reason": "at-start", "message": message}
    if trial.run["ending"] == "unable":
        message = f"This script cannot run in a browser. {crash['message']}"
        return report | {"reason": "unable", "message": message}
    name = crash["name"].partition(".")[0]
    message = f"The script imports {crash['name']}, which is not here."
    return report | {"reason": "missing", "module": name, "message": message}


def foreign(puzzle: Puzzle, part: int, language: str) -> Report:
    message = f"This looks like {language}, and only Python is run from its source."
    report: Report = dict.fromkeys(("input", "expected", "got", "read", "scope"))
    report |= {"verdict": "unreadable", "reason": "language", "message": message, "tried": 0}
    report |= {"puzzle": puzzle.id, "part": part, "remarks": [], "output": [], "agreeing": []}
    return report | {"unchecked": list(puzzle.parts)}


def _runs(bench: Bench, failed: Trial) -> list[Report]:
    """What a known mistake must match: this failure first, then others, and some right answers."""
    evidence = Evidence(bench)
    wrong = [t for t in evidence.failed if bench.found(t).value and t.served != failed.served]
    wrong.sort(key=lambda trial: (not trial.case.real, -len(trial.served)))
    chosen = [failed, *wrong[:_COMPARED], *evidence.right[-_COMPARED:]]
    return [_shown(bench, trial) | {"ours": trial.case.seconds} for trial in chosen]


def _stop(crash: Crash, subject: str) -> str:
    where = f" at line {crash['line']}" * bool(crash["line"])
    if crash["name"] == "fatal":
        return crash["message"]
    if crash["name"].endswith("MemoryError") and sys.platform == "emscripten":
        return f"{subject} needs more memory{where} than a browser gives. That limit is ours."
    if crash["name"].endswith("MemoryError") and sys.platform == "linux":
        return (
            f"{subject} needs more than {MOST_MEMORY >> 30} GiB of memory{where}. That limit is "
            "ours: run by itself, it may get further."
        )
    return f"{subject} stops{where} with {crash['message']}"


def _own(bench: Bench) -> Trial | None:
    return next((trial for trial in bench.trials if trial.case.size is None), None)


def _report(bench: Bench, verdict: str, trial: Trial) -> Report:
    """`trial` is the one whose output is shown."""
    output, read = trial.run["output"], bench.found(trial).row
    pointers = reader.pointers(output)
    kept = {*list(pointers)[:_ENDS], *list(pointers)[-_ENDS:], read}
    lines: list[Report] = []
    for row, pointer in pointers.items():
        if row in kept and output[row] != GAP:
            lines.append(
                {"text": output[row][:_MOST_WIDTH], "pointer": pointer, "read": row == read}
            )
        elif not lines or lines[-1]["pointer"]:
            lines.append({"text": GAP, "pointer": 0, "read": False})
    report: Report = {"verdict": verdict, "part": bench.oracle.part, **_shown(bench, trial)}
    report |= {"puzzle": bench.oracle.puzzle.id, "tried": len(bench.trials), "remarks": []}
    report |= {"output": lines, "own": trial is _own(bench), "read": None}
    if read is not None:
        text = "(a picture)" if trial.case.picture and not output[read].isalpha() else output[read]
        report["read"] = {"text": text[:_MOST_WIDTH], "basis": bench.reader.choice.basis}
    return report


def _shown(bench: Bench, trial: Trial) -> Report:
    got = bench.found(trial).value
    got = "another picture" if got == pictures.OTHER else got
    return {"input": trial.served, "expected": trial.case.expected, "got": got}


def _agreement(bench: Bench, finding: Finding) -> Report:
    evidence = Evidence(bench)
    right, own = evidence.right, _own(bench) in evidence.right
    shown = max(right, key=lambda trial: (trial.case.size is None, trial.case.real))
    report = _report(bench, "agrees", shown)
    report.update(input=None, expected=None, got=None, tried=len(right))
    real = sum(trial.case.real for trial in right)
    among = [f"{real:,} of real size"] * bool(real) + ["your own"] * own
    which = f", including {' and '.join(among)}" * bool(among)
    if real == len(right):
        which = " of real size" + ", including your own" * own
    report["message"] = f"It gives our answer on {plural(len(right), 'input')}{which}."

    def remark(message: str, trial: Trial | None = None) -> None:
        report["remarks"].append({"message": message, **(_shown(bench, trial) if trial else {})})

    slowest = max(trial.run["seconds"] for trial in right)
    if len(right) < _FEW_INPUTS and slowest > 1:
        remark(f"A run takes it up to {slowest:.0f} s, so there was time for few inputs.")
    if (trial := finding.small) and trial in evidence.hints():
        remark(
            "It fails on this small input, but on none of real size. It leans on something that "
            "nearly always holds at that size.",
            trial,
        )
    elif trial and (not bench.timed_out(trial) or slowest < trial.run["seconds"] / 10):
        remark(
            "It is right at real size but not on smaller inputs such as this one, so it seems to "
            "assume the size or the constants of real inputs. That is fine for yours.",
            trial,
        )
    if trial := finding.rare:
        remark(
            f"It fails on an input with {trial.case.rarity}. The rules allow that, but real inputs "
            "never have it.",
            trial,
        )
    if (trial := finding.other_ending) and trial.served == trial.case.text:
        remark(
            "Your input does not end as the site's do, in one newline. It was tried on inputs "
            "that end like yours: the site's final newline would break it."
        )
    elif trial:
        remark(
            "It needs its input to end as the site's do, in one newline. The text that you gave "
            "does not, so it was given that ending."
        )
    return report
