import tomllib
from importlib.metadata import EntryPoint

import pytest

from tests.support import ROOT
from twostars import InputError, PuzzleError
from twostars.aocd_plugin import solve

XMAS = "3\n8\n1\n20\n6\n9\n50\n4\n30\n16\n"


def test_a_puzzle_that_we_lack_gives_no_answers():
    assert solve(year=2014, day=1, data="12") == (None, None)


def test_a_part_without_an_answer_leaves_the_other():
    assert solve(year=2020, day=1, data="1 9 1009 1010 2000") == (None, "1019090")
    assert solve(year=2020, day=25, data="18826600\n18826600") == ("4640153", None)


def test_the_names_in_aocds_own_examples_are_understood(monkeypatch):
    monkeypatch.setenv("AOCD_EXTRA", '{"delay": 0, "n_workers": 1}')
    steps = "".join(f"Step {s} must be finished before step A can begin.\n" for s in "BC")
    assert solve(year=2018, day=7, data=steps) == ("BCA", "6")


def test_a_bad_input_is_an_error():
    with pytest.raises(InputError):
        solve(year=2020, day=1, data="words")


@pytest.mark.parametrize("extra", ["[5]", "preamble=5", '{"preamble": "five"}'])
def test_bad_parameters_are_an_error(monkeypatch, extra):
    monkeypatch.setenv("AOCD_EXTRA", extra)
    with pytest.raises(PuzzleError, match=r"AOCD_EXTRA|preamble"):
        solve(year=2020, day=9, data=XMAS)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_aocds_own_runner_calls_it_with_parameters(monkeypatch, tmp_path):
    monkeypatch.setenv("AOCD_DIR", str(tmp_path))
    monkeypatch.setenv("AOCD_EXTRA", '{"preamble": 5, "for_another_solver": true}')
    from aocd.runner import run_one

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
    entry = EntryPoint("twostars", declared["adventofcode.user"]["twostars"], "adventofcode.user")
    first, second, _, error = run_one(2020, 9, XMAS, entry, capture=True)
    assert (first, second, error) == ("50", "34", "")
