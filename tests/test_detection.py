"""Which puzzle a text is for, the usual accidents, and notices."""

import pytest

import twostars
from tests.support import read
from twostars import InputError, catalog
from twostars.errors import Ambiguous, describe
from twostars.services import detection, hints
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
    [notice] = notices(read(catalog.find("2020/2"), half), {})
    assert "500 lines" in notice["message"]


def test_an_input_that_parses_but_is_another_days_offers_that_day():
    [notice] = notices(read(catalog.find("2020/1"), twostars.generate("2020/10")), {})
    assert notice["candidates"] == ["2020/10"]


def test_an_input_of_the_examples_size_offers_its_parameters_until_they_are_set():
    reading = read(catalog.find("2020/9"), "\n".join(map(str, range(1, 21))))
    assert notices(reading, {})[0]["params"] == {"preamble": 5}
    assert "params" not in notices(reading, {"preamble": 5})[0]


def test_an_example_with_the_shape_of_a_real_input_does_not_pass_for_one():
    cups = catalog.find("2020/23")
    assert looks_real(cups, Paste("198765432"))
    assert not looks_real(cups, Paste("`389125467`\n"))
    assert not looks_real(cups, Paste("35142"))
    assert "params" not in notices(read(cups, "35142"), {})[0]


CLEAN = [["abc", "abd"], ["0,3,6"]]


@pytest.mark.parametrize("lines", CLEAN)
@pytest.mark.parametrize(
    "form",
    [
        "Here it is:\n```\n{}\n```\nAny ideas?",
        "Mine: ```text\n{}``` thanks",
        "```{}```",
        "```{}\n```",
        "~~~\n{}\n~~~",
        "{}\n```",
        'data = """{}"""',
        'data = """\\\n{}\n""".strip().splitlines()\n',
        "const input = `{}`;",
        "TEXT: str = r'''\n{}\n'''",
    ],
)
def test_what_an_input_was_copied_with_comes_off_and_lines_keep_their_numbers(form, lines):
    paste = Paste(form.format("\n".join(lines)))
    assert (paste.lines, paste.numbers[0]) == (lines, form.partition("{}")[0].count("\n") + 1)


@pytest.mark.parametrize("puzzle", ["2018/11", "2018/14", "2020/15", "2020/23"])
@pytest.mark.parametrize("form", ["Your puzzle input is {}.", "your puzzle input was {}\n"])
def test_the_sites_sentence_gives_the_bare_input(puzzle, form):
    text = twostars.generate(puzzle)
    reading = detection.identify(Paste(form.format(text.strip())))
    assert (reading.puzzle.id, reading.data) == (puzzle, read(reading.puzzle, text).data)


def test_tildes_that_begin_a_line_of_data_are_no_fence():
    assert Paste("mul(1,2)\n~~~mul(3,4)").lines == ["mul(1,2)", "~~~mul(3,4)"]


def test_two_fenced_blocks_are_not_guessed_between():
    assert refusal("```\n1\n```\nand my code:\n```\nprint(1)\n```").line == 5


@pytest.mark.parametrize("text", ["61475283x", "x14752839", "6147?2839"])
def test_one_wrong_character_in_a_short_input_is_named(text):
    error = refusal(text)
    assert (error.line, describe(error)["candidates"][0]) == (1, "2020/23")


def test_a_damaged_first_line_is_named():
    error = refusal("?" + twostars.generate("2020/2"))
    assert (error.line, describe(error)["candidates"][0]) == (1, "2020/2")
    assert "title" not in str(error)


def test_a_paste_cut_by_a_terminal_stays_its_own_puzzles():
    cut = twostars.generate("2020/24")[:4095].rstrip("ew\n")
    error = refusal(cut)
    assert (error.line, describe(error)["candidates"][0]) == (cut.count("\n") + 1, "2020/24")


@pytest.mark.parametrize(
    ("text", "lenient"), [("3 14 15 92\n" * 9, "2020/15"), ("QWERTYUIOP\n" * 10, "2018/2")]
)
def test_a_lenient_parser_does_not_take_what_is_far_from_its_inputs(text, lenient):
    assert read(catalog.find(lenient), text) and lenient not in twostars.detect(text)


@pytest.mark.parametrize(
    ("path", "hint"),
    [
        ("2016/day05/input.txt", (2016, 5)),
        ("aoc2016/inputs/5.txt", (2016, 5)),
        ("2016-05.in", (2016, 5)),
        ("C:\\aoc\\2016\\d14_v2.txt", (2016, 14)),
        ("backup-2023/aoc/y2017/input3.txt", (2017, 3)),
        ("201605.txt", (2016, 5)),
        ("home3/puzzles/Day 17.txt", (None, 17)),
        ("input.txt", (None, None)),
    ],
)
def test_a_path_hints_at_a_year_and_a_day(path, hint):
    assert hints.from_path(path) == hint


def test_a_hint_breaks_a_tie_and_no_more():
    assert detection.identify(Paste("18"), hints.Hint(2018, 14)).puzzle.id == "2018/14"
    assert detection.identify(Paste("7857"), hints.Hint(2018, 14)).puzzle.id == "2018/11"
