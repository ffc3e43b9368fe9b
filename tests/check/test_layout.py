"""What a script is given is laid out as the site does it."""

from textwrap import indent

import pytest

import twostars
from tests.support import each, every_puzzle, real_inputs
from twostars import catalog
from twostars.check.checking import layout_of
from twostars.text.decoding import decode


@pytest.mark.parametrize(
    ("puzzle", "typed", "served"),
    [
        ("2020/1", "1 9 1009 1010 2000", "1\n9\n1009\n1010\n2000\n"),
        ("2020/15", "[0, 3, 6]", "0,3,6\n"),
        ("2018/9", "9 25", "9 players; last marble is worth 25 points\n"),
        ("2020/6", "```\n ab\n\n\n c \n```", "ab\n\nc\n"),
    ],
)
def test_a_retyped_input_is_laid_out_again(puzzle, typed, served):
    assert layout_of(catalog.find(puzzle)).restored(catalog.find(puzzle), typed) == served


@every_puzzle
def test_an_input_in_the_sites_layout_keeps_every_space_and_blank_line(puzzle):
    text = twostars.generate(puzzle.id, seed=77)
    assert layout_of(puzzle).restored(puzzle, text.rstrip("\n").replace("\n", "\r\n")) == text


@each(real_inputs())
def test_a_real_input_changes_only_at_the_ends_of_its_lines(case):
    puzzle = catalog.find(case["puzzle"])
    served = layout_of(puzzle).restored(puzzle, case["input"])
    saved = decode(case["input"]).lstrip("\ufeff").rstrip()
    trim = str.strip if puzzle.id == "2024/3" else str.rstrip  # its noise may begin with a space
    assert list(map(trim, served.rstrip().splitlines())) == list(map(trim, saved.splitlines()))


def test_an_indent_that_the_site_lacks_is_taken_off_the_one_that_it_has():
    puzzle, text = catalog.find("2022/11"), twostars.generate("2022/11")
    assert layout_of(puzzle).restored(puzzle, indent(text, "    ")) == text


@pytest.mark.parametrize(
    ("puzzle", "old", "new"),
    [("2018/9", " is worth", ""), ("2018/12", "\n\n", "\n"), ("2018/16", "\n\n\n\n", "\n\n")],
)
def test_what_only_our_parser_forgives_is_no_shrunk_input(puzzle, old, new):
    text, layout = twostars.generate(puzzle), layout_of(catalog.find(puzzle))
    assert twostars.solve(puzzle, 1, text.replace(old, new))
    assert layout.fits(text) and not layout.fits(text.replace(old, new))
