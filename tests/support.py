"""What the tests share: the catalogue as parameters, cases, oracles and real inputs."""

import os
import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

import twostars
from tools import known
from twostars import catalog
from twostars.services import detection, hints, solving
from twostars.spec import Params, Part
from twostars.text import Paste

ROOT = Path(__file__).parent.parent


class Trial(NamedTuple):
    """How the contract tests try one puzzle: the optional `TRIAL` of its test_dayNN.py."""

    part1: Part | None = None  # to the letter of the rules; by default the first approach's
    part2: Part | None = None
    sizes: Sequence[int] = ()  # at which the oracle and every approach are quick
    params: Callable[[Random, int], Params] = lambda rng, part: {}  # likewise, given the part
    long: Sequence[int] = ()  # the parts that take a real input over 0.2 s on the page
    compiled: str | None = None  # an approach that runs the kernels, if the default seldom does


def label(puzzle_id):
    """2020/9 is "2020-09" in test ids, by which `--puzzle` picks a puzzle's tests."""
    year, day = puzzle_id.split("/")
    return f"{year}-{int(day):02}"


def each_puzzle(where=lambda puzzle: True):
    puzzles = list(filter(where, twostars.puzzles()))
    return pytest.mark.parametrize("puzzle", puzzles, ids=[label(p.id) for p in puzzles])


every_puzzle = each_puzzle()


def each(cases):
    ids = [f"{label(case['puzzle'])}-{case['name']}" for case in cases]
    return pytest.mark.parametrize("case", cases, ids=ids)


@cache
def cases():
    """Those of every tests/years/yYYYY/dayDD.toml."""
    return [
        case | {"puzzle": f"{file.parent.name[1:]}/{int(file.stem[3:])}"}
        for file in sorted(ROOT.glob("tests/years/y*/day*.toml"))
        for case in tomllib.loads(file.read_text("utf-8"))["case"]
    ]


@cache
def real_inputs():
    folder = os.environ.get("TWOSTARS_INPUTS")
    return known.real_inputs(Path(folder)) if folder else []


@cache
def examples():
    path = os.environ.get("TWOSTARS_EXAMPLES")
    return known.examples(Path(path)) if path else []


def expected_answers(case):
    return {part: case[f"part{part}"] for part in (1, 2) if case.get(f"part{part}") is not None}


def read(puzzle, text):
    return detection.read(puzzle, Paste(text))


@cache
def trial(puzzle):
    year, day = label(puzzle.id).split("-")
    name = f"tests.years.y{year}.test_day{day}"
    own = import_module(name) if (ROOT / f"{name.replace('.', '/')}.py").exists() else None
    return getattr(own, "TRIAL", Trial())


def small_sizes(puzzle):
    sizes = catalog.meta(puzzle).size
    return trial(puzzle).sizes or [min(sizes.real, sizes.least + more) for more in (0, 1, 3, 8, 20)]


def small_params(puzzle, rng, part):
    return dict(trial(puzzle).params(rng, part))


def small_inputs(puzzle, seeds=4):
    """Generated texts, every other one rare, each with a source of chance of its own."""
    for size in small_sizes(puzzle):
        for seed in range(seeds):
            yield solving.generated(puzzle, size, seed, rare=seed % 2 == 1), Random(size + seed)


def assert_known_by_its_shape(puzzle, text):
    """Unnamed, the text is this puzzle's alone, or its family's, among whom a path decides."""
    paste, family = Paste(text), catalog.meta(puzzle).shape.family
    takers = detection.real_inputs_like(paste)
    assert puzzle in takers
    for other in takers:
        assert other is puzzle or (family and catalog.meta(other).shape.family == family), other
    assert catalog.find(twostars.detect(text)[0]) in takers
    hint = hints.from_path(f"{label(puzzle.id)}.txt") if family else None
    reading = detection.identify(paste, hint)
    assert (reading.puzzle, reading.alike, reading.repair) == (puzzle, (), None)
