"""Inputs with known outcomes: each puzzle's own cases, the official examples and real inputs."""

import pytest

import twostars
from tests.support import (
    assert_known_by_its_shape,
    cases,
    each,
    examples,
    expected_answers,
    read,
    real_inputs,
)
from twostars import catalog
from twostars.services import detection
from twostars.services.notices import notices
from twostars.text import Paste

COMMON = {"puzzle", "name", "why", "input", "params"}


@each([case for case in cases() if "refused" not in case] + examples())
def test_gives_the_known_answers(case):
    expected = expected_answers(case)
    assert expected and case.keys() <= {*COMMON, "part1", "part2"}
    for part, answer in expected.items():
        got = twostars.solve(case["puzzle"], part, case["input"], params=case.get("params"))
        assert got == answer
    assert case["puzzle"] in twostars.detect(case["input"])


@each([case for case in cases() if "refused" in case])
def test_refuses_a_bad_input(case):
    assert case.keys() <= {*COMMON, "refused", "part", "line", "says"}
    for part in [case["part"]] if "part" in case else catalog.find(case["puzzle"]).parts:
        with pytest.raises(twostars.PuzzleError) as refusal:
            twostars.solve(case["puzzle"], part, case["input"], params=case.get("params"))
        assert (refusal.value.kind, refusal.value.line) == (case["refused"], case.get("line"))
        assert case.get("says", "") in str(refusal.value)


@each(real_inputs())
def test_a_real_input_is_detected_and_answered_with_no_notice(case):
    puzzle, paste = catalog.find(case["puzzle"]), Paste(case["input"])
    for part, answer in expected_answers(case).items():
        assert twostars.solve(puzzle.id, part, case["input"]) == answer
    assert_known_by_its_shape(puzzle, case["input"])
    assert notices(detection.read(puzzle, paste), {}) == []
    assert catalog.generator(puzzle).rarity(read(puzzle, case["input"]).data) is None
