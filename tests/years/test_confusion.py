"""Every generator against every puzzle's detection, with the accidents that befall a paste."""

import json
import textwrap
from functools import cache

import twostars
from tests.support import (
    ROOT,
    assert_known_by_its_shape,
    cases,
    each,
    every_puzzle,
    examples,
    read,
    small_sizes,
)
from twostars import catalog
from twostars.errors import Ambiguous
from twostars.services import detection
from twostars.text import Paste

UNNAMED = json.loads((ROOT / "tests" / "released-unnamed.json").read_text("utf-8"))


@cache
def real_sized(puzzle, seed=1):
    return twostars.generate(puzzle.id, seed=seed)


@every_puzzle
def test_a_real_sized_input_is_taken_for_no_other_puzzle(puzzle):
    for seed in (1, 2):
        assert_known_by_its_shape(puzzle, real_sized(puzzle, seed))


@every_puzzle
def test_a_small_input_is_never_solved_as_another_puzzle_in_silence(puzzle):
    for size in small_sizes(puzzle):
        paste = Paste(twostars.generate(puzzle.id, size=size))
        try:
            reading = detection.identify(paste)
        except Ambiguous as tie:
            assert 2 <= len(tie._meant) <= detection.MOST_OFFERED
        except twostars.PuzzleError as error:  # it is like another's real input, but for one line
            assert puzzle.id in error._meant or len(error._meant) == detection.MOST_OFFERED
        else:
            real = detection.has_real_shape(reading.puzzle, paste)
            assert reading.puzzle is puzzle or reading.alike or real, reading.puzzle


@each([case for case in cases() + examples() if case["name"] in UNNAMED.get(case["puzzle"], ())])
def test_what_a_release_solved_unnamed_still_is(case):
    assert detection.identify(Paste(case["input"])).puzzle.id == case["puzzle"]


def accidents(text):
    lines = text.splitlines()
    yield "in a chat", f"My input:\n```{text.rstrip(chr(10))}```\nWhat is wrong?"
    yield "in a script", f'data = """{text}"""'
    yield "double-spaced", text.replace("\n", "\n\n")
    if len(text) > 45:
        yield "pasted twice", text * 2
        yield "pasted twice, end to end", text.rstrip("\n") * 2
    if len(lines) <= 2 and len(lines[-1]) > 160:
        cut = [lines[-1][at : at + 80] for at in range(0, len(lines[-1]), 80)]
        yield "cut at 80 columns", "\n".join(lines[:-1] + cut)
        yield "wrapped at 80 columns", "\n".join(lines[:-1] + textwrap.wrap(lines[-1], 80))


@every_puzzle
def test_an_accident_in_pasting_gives_the_clean_input(puzzle):
    text, meta = real_sized(puzzle), catalog.meta(puzzle)
    clean = read(puzzle, text).data
    for accident, pasted in accidents(text):
        assert read(puzzle, pasted).data == clean, accident
        if not meta.shape.family:
            assert detection.identify(Paste(pasted)).puzzle is puzzle, accident


@every_puzzle
def test_lost_blank_lines_do_no_harm_or_are_named(puzzle):
    text = real_sized(puzzle)
    try:
        assert (
            read(puzzle, text.replace("\n\n", "\n").replace("\n\n", "\n")).data
            == read(puzzle, text).data
        )
    except twostars.InputError as error:
        assert "blank line" in str(error)
