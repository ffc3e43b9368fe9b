"""Puts what a search found into words, as plain JSON that both front ends show."""

import pkgutil
import re
import sys
from itertools import pairwise
from math import log
from typing import Any

from twostars.check import pictures, reader
from twostars.check.harness.protocol import Crash
from twostars.check.search import Finding
from twostars.check.trials import Bench, Trial
from twostars.words import plural

Report = dict[str, Any]

_MOST_LINES = 40  # of output, half from each end
_MOST_WIDTH = 300
_FEW_INPUTS = 10
_MEASURABLE = 0.05  # seconds


def judged(bench: Bench, finding: Finding) -> Report:
    if not finding.blamed:
        return _agreement(bench, finding)
    trial, failure = finding.blamed, bench.failure(finding.blamed)
    assert failure
    report = _report(bench, failure.verdict, trial)
    if failure.verdict == "wrong":
        silent = report["got"] is None
        what = "prints no" if silent else "gives a wrong"
        report["message"] = f"It {what} answer for this input."
        if crash := silent and trial.run.get("excused"):
            report |= {"verdict": "crashed", "crash": crash}
    elif failure.verdict == "crashed":
        report["crash"] = trial.run["crash"]
    else:
        report |= _slowness(bench, trial)
    if crash := report.get("crash"):
        fatal = crash["name"] == "fatal"
        report["message"] = crash["message"] if fatal else f"It stops{_cause(crash)}"
    own = bench.trials[0]
    if own.case.size is None and own.case.text != trial.case.text:
        how = "fails on" if bench.failure(own) else "is right on"
        report["remarks"].append({"message": f"It {how} your own input."})
    return report


def unreadable(bench: Bench) -> Report:
    trials, part = bench.trials, bench.oracle.part
    trial = max(trials, key=lambda t: (t.case.size is None, bool(t.lines), -len(t.case.text)))
    report = _report(bench, "unreadable", trial) | {"got": None}
    if not any(t.run["read"] for t in trials):
        return report | {
            "reason": "no-input",
            "message": "The script never reads its input. If the input is in its source, replace "
            'that with open("input.txt").read(). Any file name will do, or standard input.',
        }
    if not any(line.strip() for line in trial.run["output"]):
        return report | {
            "reason": "no-output",
            "message": "The script prints nothing. Have it print its answer, as in "
            f'print("Part {part}:", answer), and check that its main function is called.',
        }
    seen = f"It prints the answer to part {3 - part}, but" if bench.reader.saw_other_part else ""
    return report | {
        "reason": "other-part" if seen else "no-answer",
        "message": f"{seen or 'It runs, but'} nothing in its output is clearly an answer to part "
        f'{part}. Label the answer, as in print("Part {part}:", answer), or point at its line.',
    }


def halted(bench: Bench, trial: Trial) -> Report:
    """For a script that needs something which is not here, or fails whatever its input."""
    crash = trial.run["crash"]
    report = _report(bench, "unreadable", trial) | {"got": None, "crash": crash}
    if trial.run["ending"] == "crashed":
        message = f"Before it reads its input, it stops{_cause(crash)}"
        return report | {"verdict": "crashed", "reason": "at-start", "message": message}
    if trial.run["ending"] == "unable":
        message = f"This script cannot run in a browser. {crash['message']}"
        return report | {"reason": "unable", "message": message}
    name = crash["name"].partition(".")[0]
    message = f"The script imports {crash['name']}, which is not here."
    return report | {"reason": "missing", "module": name, "message": message}


def _cause(crash: Crash) -> str:
    return f" at line {crash['line']}" * bool(crash["line"]) + f" with {crash['message']}"


def _report(bench: Bench, verdict: str, trial: Trial | None) -> Report:
    report: Report = {"verdict": verdict, "part": bench.oracle.part}
    report |= _shown(bench, trial) if trial else dict.fromkeys(("input", "expected", "got"))
    report |= {"puzzle": bench.oracle.puzzle.id, "tried": len(bench.trials), "remarks": []}
    if trial:
        lines = reader.pointers(trial.run["output"])
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = [("[…]", 0)]
        report["output"] = [{"text": text[:_MOST_WIDTH], "pointer": to} for text, to in lines]
        report["own"] = trial.case.size is None and trial is bench.trials[0]
    return report


def _shown(bench: Bench, trial: Trial) -> Report:
    found = bench.found(trial)
    got = found.value if found.sure or trial.run["ending"] in ("finished", "cut") else None
    got = "another picture" if got == pictures.OTHER else got
    return {"input": trial.case.text, "expected": trial.case.expected, "got": got}


def _agreement(bench: Bench, finding: Finding) -> Report:
    right = [trial for trial in bench.trials if not bench.failure(trial)]
    report = _report(bench, "agrees", None)
    report["tried"] = len(right)
    real = sum(trial.case.real for trial in right)
    own = next((trial for trial in right if trial.case.size is None), None)
    among = [f"{real:,} of real size"] * bool(real) + ["your own"] * bool(own)
    which = f", including {' and '.join(among)}" * bool(among)
    if real == len(right):
        which = " of real size" + ", including your own" * bool(own)
    report["message"] = f"It gives our answer on {plural(len(right), 'input')}{which}."
    slowest = max((t.run["seconds"] for t in right), default=0)
    if len(right) < _FEW_INPUTS and slowest > 1:
        message = f"A run takes it up to {slowest:.0f} s, so there was time for few inputs."
        report["remarks"].append({"message": message})
    trial = finding.assumes_size
    if trial and (not bench.timed_out(trial) or slowest < trial.run["seconds"] / 10):
        message = (
            "It is right at real size but not on smaller inputs such as this one, so it seems to "
            "assume the size or the constants of real inputs. That is fine for yours."
        )
        report["remarks"].append({"message": message, **_shown(bench, trial)})
    if trial := finding.rare:
        message = (
            f"It fails on an input with {trial.case.rarity}. The rules allow that, but real inputs "
            "never have it."
        )
        report["remarks"].append({"message": message, **_shown(bench, trial)})
    if excused := next((t.run["excused"] for t in right if "excused" in t.run), None):
        message = (
            f"The assertion at line {excused['line']} was passed over: it seems to be about one "
            "particular input, and every file that the script opens holds ours."
        )
        report["remarks"].append({"message": message})
    return report


def _slowness(bench: Bench, trial: Trial) -> Report:
    """The measured growth beside ours, and what to look at."""
    sizes = bench.oracle.sizes
    by_size: dict[int, list[Trial]] = {}
    for each in bench.trials:
        size = each.case.size or (sizes.real if each.case.real else 0)
        if size and each.run["ending"] in ("finished", "cut", "timeout"):
            by_size.setdefault(size, []).append(each)
    rows = []
    for size, alike in sorted(by_size.items()):
        done = [t.run["seconds"] for t in alike if t.run["ending"] != "timeout"]
        theirs = sorted(done)[len(done) // 2] if done else max(t.run["seconds"] for t in alike)
        ours = min(t.case.seconds for t in alike)
        rows.append({"size": size, "theirs": theirs, "finished": bool(done), "ours": ours})
    seconds = f"{trial.run['seconds']:.0f} s"
    if not trial.case.real:
        message = "It does not finish on this input, though it is quick on others of the size."
        hint = "Look for a loop whose end is never reached"
    else:
        whose = "an input of real size" if trial.case.size else "your input"
        message = f"It had not finished on {whose} after {seconds}."
        hint = _trend(rows)
    line = trial.run.get("busiest")
    hint += f"; it spends most of its time at line {line}." if line else "."
    growth = {"unit": sizes.unit, "rows": rows[-8:]}
    return {"message": message, "growth": growth, "hint": hint, "line": line, "idea": _idea(bench)}


def _trend(rows: list[dict[str, Any]]) -> str:
    done = [row for row in rows if row["finished"]]
    if not done:
        return "It finishes at no size, so it either loops for ever or does too much for each step"
    powers = [
        log(high["theirs"] / max(low["theirs"], 1e-3)) / log(high["size"] / low["size"])
        for low, high in pairwise(rows)
        if low["finished"] and high["theirs"] > _MEASURABLE
    ]
    power = max(powers[-2:], default=0)
    if power > 4:
        return (
            "Its time explodes with the size: look for work that is repeated, or a search to avoid"
        )
    if power < 1.5:
        return "Look for work in its innermost loop that could be done once, or not at all"
    return f"Its time grows about as the size to the power {power:.0f}: look for a scan in a loop"


def _idea(bench: Bench) -> str:
    """The hint from the puzzle's notes. The page has those as a view, not in its package."""
    if sys.platform == "emscripten":
        return ""
    notes = (pkgutil.get_data(bench.oracle.puzzle._package, "notes.md") or b"").decode()
    found = re.search(r"^## Hint\n(.*?)^## ", notes, re.DOTALL | re.MULTILINE)
    return " ".join(found[1].split()) if found else ""
