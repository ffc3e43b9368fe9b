"""Every puzzle, from paste to answer, in Pyodide."""

from itertools import groupby
from random import Random

import pytest
from playwright.sync_api import expect

import twostars
from tests.support import expected_answers, real_inputs, small_params, small_sizes
from tools import driving
from twostars import catalog

REAL = {case["puzzle"]: case for case in real_inputs()}
YEARS = {
    year: list(puzzles)
    for year, puzzles in groupby(twostars.puzzles(), lambda puzzle: puzzle.id.partition("/")[0])
}
SAMPLE = """async (id) => {
  document.querySelector(`input[name=year][value="${id.slice(0, 4)}"]`).click();
  document.querySelector(`.day[href="#/${id}"]`).click();
  const random = Math.random;
  Math.random = () => 0.5;
  document.querySelector("#sample").click();
  Math.random = random;
  do await new Promise((later) => setTimeout(later, 5));
  while (document.querySelector("#answers").ariaBusy);
}"""


def has_look_alikes(puzzle):
    return bool(catalog.meta(puzzle).shape.family)


@pytest.mark.parametrize("year", YEARS)
def test_a_paste_is_detected_and_answered(visitor, page, site, year):
    site.asked.clear()
    visitor.open()
    for puzzle in sorted(YEARS[year], key=has_look_alikes):
        if has_look_alikes(puzzle):
            visitor.pick(puzzle.id)
        if case := REAL.get(puzzle.id):
            text, answers = case["input"].decode("utf-8"), expected_answers(case)
        else:
            text = twostars.generate(puzzle.id)
            answers = {part: twostars.solve(puzzle.id, part, text) for part in puzzle.parts}
        visitor.paste(text)
        for part, answer in answers.items():
            expect(visitor.answer(part)).to_have_text(answer)
        expect(page.locator("#puzzle-title")).to_have_text(puzzle.title)
        assert page.url.endswith(f"#/{puzzle.id}")
    visitor.expect_stars(sum(len(puzzle.parts) for puzzle in YEARS[year]))
    assert not [path for path in site.asked if path.endswith("library.bin")]


def test_kernels_in_the_browser_agree_with_their_interpreted_source(visitor, page):
    page.add_init_script(driving.OVERRIDES)
    visitor.open()
    compiled_puzzles = 0
    for puzzle in (each for each in twostars.puzzles() if each.approaches[-1].kernel):
        text = twostars.generate(puzzle.id, size=small_sizes(puzzle)[-1])
        params = {str(part): small_params(puzzle, Random(0), part) for part in puzzle.parts}
        request = {"puzzle": puzzle.id, "params": params}
        compiled = page.evaluate(driving.SOLVE, [text, request])
        plain = page.evaluate(driving.SOLVE, [text, request | {"interpret": True}])
        expected = [twostars.solve(puzzle.id, p, text, params=params[str(p)]) for p in puzzle.parts]
        assert compiled["answers"] == plain["answers"] == expected, puzzle.id
        assert all("plain Python" in engine for engine in plain["engines"])
        compiled_puzzles += any("WebAssembly" in engine for engine in compiled["engines"])
    assert compiled_puzzles >= 8


@pytest.mark.parametrize("half", [0, 1])
def test_a_sample_of_real_size_is_made_and_solved(visitor, page, half):
    """A browser's stack is smaller than Node's, so only here does a deep structure end Python."""
    visitor.open()
    for puzzle in (each for each in twostars.puzzles()[half::2] if not has_look_alikes(each)):
        page.evaluate(SAMPLE, puzzle.id)
        assert visitor.alert.all_inner_texts() == [], puzzle.id
        assert page.locator(".answer.solved").count() == len(puzzle.parts), puzzle.id
    visitor.expect_stars(0)
