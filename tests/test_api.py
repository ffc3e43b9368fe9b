import subprocess
import sys
from itertools import pairwise

import pytest

import twostars
from tests.support import ROOT
from twostars.services import solving


def test_the_public_names():
    assert set(twostars.__all__) == {
        *("solve", "detect", "puzzles", "generate"),
        *("PuzzleError", "InputError", "NoAnswer", "TooLarge"),
    }


def test_every_year_is_complete_and_in_order():
    ids = [puzzle.id for puzzle in twostars.puzzles()]
    days = {year: 12 if year == "2025" else 25 for year in sorted({each[:4] for each in ids})}
    assert ids == [f"{year}/{day}" for year in days for day in range(1, days[year] + 1)]


@pytest.mark.parametrize(
    ("puzzle", "part", "options"),
    [
        ("2014/1", 1, {}),
        ("2020/23", 3, {}),
        ("2020/25", 2, {}),
        ("2020/23", 1, {"approach": "magic"}),
        ("2020/23", 1, {"params": {"turns": 5}}),
        ("2020/23", 1, {"params": {"moves": -1}}),
        ("2020/23", 1, {"params": {"moves": 1.5}}),
    ],
)
def test_a_wrong_call_is_a_value_error_and_a_puzzle_error(puzzle, part, options):
    with pytest.raises(ValueError) as refusal:
        twostars.solve(puzzle, part, "35142", **options)
    assert isinstance(refusal.value, twostars.PuzzleError)


def test_a_parameter_of_the_other_part_has_no_effect():
    steps = "Step B must be finished before step A can begin."
    assert twostars.solve("2018/7", 1, steps, params={"workers": 2}) == "BA"


@pytest.mark.parametrize("puzzle", ["2018/9", "2020/15", "2020/23"])
def test_a_long_run_reports_twenty_rising_steps_and_ends_at_the_total(puzzle):
    steps = []
    twostars.solve(puzzle, 2, twostars.generate(puzzle), progress=lambda *step: steps.append(step))
    assert len(steps) >= 20
    assert all(a[0] < b[0] and a[1] == b[1] for a, b in pairwise(steps))
    assert steps[-1][0] == steps[-1][1]


def test_progress_may_raise_to_stop_the_run():
    def stop(done, total):
        raise KeyError(done)

    with pytest.raises(KeyError):
        twostars.solve("2020/23", 2, "35142", progress=stop)


@pytest.mark.parametrize("digits", [700, 4301, 20_001])
def test_an_answer_may_have_more_digits_than_str_allows(digits):
    assert solving.written(-(10**digits) - 7) == "-1" + "0" * (digits - 1) + "7"


def test_detection_imports_only_the_likely_solutions():
    script = """
import sys, twostars
print(twostars.detect("light red bags contain no other bags."))
print([name.split(".")[3] for name in sys.modules if name.endswith(".solution")])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT / "pysrc", capture_output=True, text=True
    )
    assert done.stdout.split("\n")[:2] == ["['2020/7']", "['day07_handy_haversacks']"]
