"""Inputs with known answers: edge cases, retyped forms, bad inputs, examples and real inputs."""

import pytest

import twostars
from tests.support import cases, each, examples, expected_answers, read, real_inputs
from twostars import catalog
from twostars.services import detection
from twostars.services.notices import notices
from twostars.text import Paste


@each(cases("edges") + cases("forms") + examples() + real_inputs())
def test_gives_the_known_answers(case):
    expected = expected_answers(case)
    assert expected
    for part, answer in expected.items():
        got = twostars.solve(case["puzzle"], part, case["input"], params=case.get("params"))
        assert got == answer
    assert case["puzzle"] in twostars.detect(case["input"])


@each(cases("bad"))
def test_refuses_a_bad_input(case):
    errors = {"malformed": twostars.InputError, "no-answer": twostars.NoAnswer}
    for part in [case["part"]] if case["part"] else catalog.find(case["puzzle"]).parts:
        with pytest.raises(errors[case["kind"]]) as refusal:
            twostars.solve(case["puzzle"], part, case["input"])
        assert refusal.value.line == case["line"]


@each(real_inputs())
def test_a_real_input_is_detected_and_draws_no_notice(case):
    puzzle, paste = catalog.find(case["puzzle"]), Paste(case["input"])
    assert twostars.detect(case["input"])[0] == puzzle.id
    assert detection.identify(paste).puzzle is puzzle
    assert notices(puzzle, paste, {}) == []
    assert catalog.module(puzzle, "generate").rarity(read(puzzle, case["input"]).data) is None
