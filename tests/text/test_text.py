import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twostars
from twostars import InputError, TooLarge
from twostars.text import Paste


def text(source):
    return Paste(source).text()


@pytest.mark.parametrize(
    "source",
    [
        "1\n-2\n3",
        "1, -2, 3",
        "1 -2 3",
        "1;-2;3;",
        "1,\n-2,\n3,",
        "[1, -2,\n 3]",
        "[\n  1,\n  -2,\n  3,\n]",
        "['1', '-2', '3']",
        '"1"\n"-2"\n"3"',
        '"1,-2,3"',
        '"""\n1\n-2\n3\n"""',
        "`+1 \u22122 +3`",
        "\uff11\r\r\n\u20132\r\r\n3\x1a",
        "1\xa0\n-2\n3".encode("cp1252"),
        "1\n-2\n3".encode("utf-32"),
        "1\n-2\n3".encode("utf-16-be"),
    ],
)
def test_the_forms_of_a_list(source):
    assert text(source).integers() == [1, -2, 3]


@pytest.mark.parametrize("bad", ["1,721", "1 721", "1.5", "1e3", "1_000", "²", "٣", "--4", ","])
def test_what_might_be_misread_is_refused_at_its_line_as_pasted(bad):
    with pytest.raises(InputError) as refusal:
        text(f"\r\n```\r\n5\r\n\r\n{bad}\r\n6\r\n```").integers()
    assert refusal.value.line == 5


def test_blocks_are_split_by_lines_that_hold_only_spaces():
    blocks = text("\na\nb\n \t\n\nc\n").blocks()
    assert [(block.lines, block.numbers) for block in blocks] == [
        (["a", "b"], [2, 3]),
        (["c"], [6]),
    ]


@pytest.mark.parametrize(("rows", "line"), [("#\n##\n##", 1), ("##\n#\n##", 2), ("##\n#x", 2)])
def test_a_grid_blames_the_odd_row(rows, line):
    with pytest.raises(InputError) as refusal:
        text(rows).grid("#.")
    assert refusal.value.line == line


def test_a_message_quotes_the_text_as_pasted_short_and_without_escape_codes():
    with pytest.raises(InputError) as refusal:
        Paste("Ab\x1b[2J" + "x" * 500).text("lower").records(r"\d+", "a number")
    assert "“Ab\\x1b[2J" in str(refusal.value)
    assert len(str(refusal.value)) < 150


@pytest.mark.parametrize(
    "source",
    ["x" * 2_000_001, b"x" * 9_000_000, "1\n" * 200_001],
    ids=["characters", "bytes", "lines"],
)
def test_limits(source):
    with pytest.raises(TooLarge):
        Paste(source)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text() | st.binary() | st.text("0123456789,-[]\"'`#. \n"))
def test_anything_at_all_is_detected_or_not_without_an_error(source):
    assert set(twostars.detect(source)) <= {puzzle.id for puzzle in twostars.puzzles()}
