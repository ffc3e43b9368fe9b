"""Describes a script that is too slow: its measured growth beside ours, and what to look at."""

import pkgutil
import re
import sys
from itertools import pairwise
from math import log
from typing import Any

from twostars.check.trials import Bench, Trial

_MEASURABLE = 0.05  # seconds


def described(bench: Bench, trial: Trial) -> dict[str, Any]:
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
    if trial.run.get("endless"):
        message = "It goes round in a circle on this input: its variables keep coming back."
        hint = "Look for a loop whose end is never reached"
    elif not trial.case.real:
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
