"""What the tests share: the catalogue as parameters, the case files, and real inputs if any."""

import json
import os
from pathlib import Path

import pytest

import twostars
from twostars import catalog
from twostars.services import detection
from twostars.text import Paste

ROOT = Path(__file__).parent.parent


def label(puzzle_id):
    """2020/9 is "2020-09" in test ids, so that `-k 2020-09` picks one puzzle."""
    year, day = puzzle_id.split("/")
    return f"{year}-{int(day):02}"


every_puzzle = pytest.mark.parametrize("puzzle", twostars.puzzles(), ids=lambda p: label(p.id))


def each(cases):
    ids = [f"{label(case['puzzle'])}-{case['name']}" for case in cases]
    return pytest.mark.parametrize("case", cases, ids=ids)


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text("utf-8"))


def real_inputs():
    """The cases in the folder that TWOSTARS_INPUTS names; none without it."""
    if not (folder := os.environ.get("TWOSTARS_INPUTS")):
        return []
    listed = json.loads(Path(folder, "answers.json").read_text("utf-8"))
    return [
        case | {"name": Path(case["file"]).stem, "input": Path(folder, case["file"]).read_bytes()}
        for case in listed
    ]


def examples():
    """The cases in the file that TWOSTARS_EXAMPLES names; none without it."""
    path = os.environ.get("TWOSTARS_EXAMPLES")
    return json.loads(Path(path).read_text("utf-8")) if path else []


def expected_answers(case):
    return {part: case[f"part{part}"] for part in (1, 2) if case.get(f"part{part}") is not None}


def read(puzzle, text):
    return detection.read(puzzle, Paste(text))


def small_sizes(puzzle):
    """Sizes at which the plainest approach is quick."""
    sizes = catalog.meta(puzzle).size
    default = [min(sizes.real, sizes.least + more) for more in (0, 1, 3, 8, 20)]
    return getattr(catalog.module(puzzle, "generate"), "SMALL_SIZES", default)


def small_params(puzzle, rng, part):
    choose = getattr(catalog.module(puzzle, "generate"), "small_params", None)
    return dict(choose(rng, part)) if choose else {}
