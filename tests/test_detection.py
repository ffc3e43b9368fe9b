"""Which puzzle a text is for, the usual accidents, and notices."""

import pytest

import twostars
from twostars import InputError, catalog
from twostars.errors import Ambiguous, describe
from twostars.services import detection
from twostars.services.notices import looks_real, notices
from twostars.text import Paste

PASSWORDS = "1-3 e: eye\n2-4 q: qqa\n1-2 z: zoo\n"
PROSE = "--- Day 2: A Title ---\nYou find that the lock of your door is stuck, and the key for it is lost.\n"  # noqa: E501


def refusal(text, puzzle=None):
    with pytest.raises(twostars.PuzzleError) as raised:
        paste = Paste(text)
        detection.read(catalog.find(puzzle), paste) if puzzle else detection.identify(paste)
    return raised.value


@pytest.mark.parametrize("puzzle", [None, "2020/2"])
@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (" \n\n", "empty", None),
        ("```\n```", "empty", None),
        ("Puzzle inputs differ by user.  Please log in to get your puzzle input.", "log-in", 1),
        ("\n<!DOCTYPE html>\n<html>", "HTML", 2),
        ("404 Not Found", "server's error", 1),
        (PROSE, "description", 1),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary", 2),
        ("{\\rtf1\\ansi 1-3 e: eye}", "RTF", 1),
        ("\nMy input for day 2\n\n" + PASSWORDS, "title", 2),
        ("# 2020/2\n" + PASSWORDS, "title", 1),
        (PASSWORDS + "5-1", "“5-1”", 4),
    ],
)
def test_an_accident_is_named(text, cause, line, puzzle):
    error = refusal(text, puzzle)
    assert isinstance(error, InputError)
    assert cause in str(error)
    assert error.line == line
    assert twostars.detect(text) == []


def test_another_days_input_offers_that_day():
    error = refusal(twostars.generate("2020/12"), "2020/2")
    assert describe(error)["candidates"] == ["2020/12"]
    assert error.line == 1


def test_a_text_that_fits_several_puzzles_offers_them():
    error = refusal("18")
    assert isinstance(error, Ambiguous)
    assert {"2018/11", "2018/14"} <= set(describe(error)["candidates"])


def test_a_damaged_input_of_one_puzzle_is_not_solved_as_another():
    assert describe(refusal("315428738"))["candidates"][0] == "2020/23"


def test_a_paste_cut_inside_a_line_is_not_solved_as_a_more_lenient_puzzle():
    assert describe(refusal(twostars.generate("2018/2")[:-5]))["candidates"][0] == "2018/2"


def test_a_damaged_real_sized_input_names_its_line():
    lines = twostars.generate("2020/9").splitlines()
    lines[499] = "12x"
    error = refusal("\n".join(lines))
    assert (error.line, describe(error)["candidates"]) == (500, ["2020/9"])


def test_a_cut_off_paste_draws_a_notice():
    half = "\n".join(twostars.generate("2020/2").splitlines()[:500])
    [notice] = notices(catalog.find("2020/2"), Paste(half), {})
    assert "500 lines" in notice["message"]


def test_an_input_that_parses_but_is_another_days_offers_that_day():
    [notice] = notices(catalog.find("2020/1"), Paste(twostars.generate("2020/10")), {})
    assert notice["candidates"] == ["2020/10"]


def test_an_input_of_the_examples_size_offers_its_parameters_until_they_are_set():
    puzzle, paste = catalog.find("2020/9"), Paste("\n".join(map(str, range(1, 21))))
    assert notices(puzzle, paste, {})[0]["params"] == {"preamble": 5}
    assert "params" not in notices(puzzle, paste, {"preamble": 5})[0]


def test_an_example_with_the_shape_of_a_real_input_does_not_pass_for_one():
    cups = catalog.find("2020/23")
    assert looks_real(cups, Paste("198765432"))
    assert not looks_real(cups, Paste("`389125467`\n"))
    assert not looks_real(cups, Paste("35142"))
    assert "params" not in notices(cups, Paste("35142"), {})[0]
