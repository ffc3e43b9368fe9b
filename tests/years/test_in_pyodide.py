"""Generators and traces on the page's Python, which is 32-bit and of a later version."""

import json
import shutil
import subprocess
from random import Random

import pytest

import twostars
from tests.support import ROOT, small_params, small_sizes


@pytest.mark.parametrize("half", [0, 1])
def test_generators_and_traces_give_what_they_give_here(half, tmp_path):
    requests = [
        [puzzle.id, small_sizes(puzzle)[-1], part, small_params(puzzle, Random(0), part)]
        for puzzle in twostars.puzzles()[half::2]
        for part in puzzle.parts
    ]
    (tmp_path / "requests.json").write_text(json.dumps(requests))
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "pysrc" / "twostars", tmp_path / "twostars", ignore=caches)
    command = ["node", "tools/in-pyodide.mjs", "tests/years/in_pyodide.py", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True)
    results = json.loads((tmp_path / "results.json").read_text())
    for (name, size, part, params), result in zip(requests, results, strict=True):
        text = twostars.generate(name, size=size)
        assert result == [name, text, twostars.solve(name, part, text, params=params)]
