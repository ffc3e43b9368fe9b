"""Keeps the input that a script or command last failed on, for its next check."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from twostars.catalog import Puzzle
from twostars.check.retrying import Earlier
from twostars.check.verdicts import Report

_VERSION = 1


def recall(puzzle: Puzzle, subject: str) -> Earlier | None:
    with suppress(OSError, RuntimeError, ValueError):
        match json.loads(_file(puzzle, subject).read_bytes()):
            case {"version": version, "part": int(part), "input": str(text)} if version == _VERSION:
                return Earlier(part, text)
    return None


def keep(puzzle: Puzzle, subject: str, report: Report) -> None:
    """It is only a cache, so a folder that cannot be written is no error."""
    with suppress(OSError, RuntimeError):
        file = _file(puzzle, subject)
        if has_failing_input(report):
            file.parent.mkdir(parents=True, exist_ok=True)
            kept = {"version": _VERSION, "part": report["part"], "input": report["input"]}
            file.write_text(json.dumps(kept))
        elif (earlier := recall(puzzle, subject)) and earlier.part in report["agreeing"]:
            file.unlink()


def has_failing_input(report: Report) -> bool:
    return report["verdict"] != "agrees" and "reason" not in report


def _file(puzzle: Puzzle, subject: str) -> Path:
    cache = os.getenv("XDG_CACHE_HOME") or os.getenv("LOCALAPPDATA") or Path.home() / ".cache"
    name = sha256(os.fsencode(f"{puzzle.id} {subject}")).hexdigest()[:16]
    return Path(cache, "twostars", f"failure-{name}.json")
