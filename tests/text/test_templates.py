import pytest

from twostars import InputError, TooLarge
from twostars.text import Paste

CLAIM = "Claim #{id:natural} at {x},{y}: {width}x{height} {side:left|right}."


def text(source):
    return Paste(source).text()


def refusal(read):
    with pytest.raises(InputError) as raised:
        read()
    return str(raised.value)


@pytest.mark.parametrize(
    "line",
    [
        "Claim #7 at -1,2: 3x4 left.",
        "CLAIM#7  AT -1 , +2:3 X 4 Left",
        "claim # 7 at -1,2 : 3x4 left .",
    ],
)
def test_spacing_and_the_case_of_fixed_words_are_free(line):
    assert text(line).each(CLAIM) == [(7, -1, 2, 3, 4, "left")]


def test_each_kind_of_field():
    form = (
        "{name:word} {_verb:has|have} {{{all:integers}}} {tag:[.#]+} {initial:letter}: {to:words}"
    )
    assert text("Ab has {1, -2 3} .# Z: x, y").line(0, form) == (
        "Ab",
        [1, -2, 3],
        ".#",
        "Z",
        ["x", "y"],
    )
    assert text("a b = c d").each("{left:text} = {right:text}", lambda *both: both) == [
        ("a b", "c d")
    ]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (
            "Claim #7 at 1,: 3x4 left",
            "a whole number for <y> after “Claim #7 at 1,”, but found “: 3x4",
        ),
        (
            "Claim #7 at 1,2: 3",
            "Expected “x” after “Claim #7 at 1,2: 3”, but found the end of the line",
        ),
        ("Claim #7 at 1,2: 3x4 up", "Expected “left” or “right” after"),
        ("Claim #7 at 1,2: 3x4 left left", "Expected the line to end"),
        ("Claim #-7 at 1,2: 3x4 left", "a number with no sign for <id>"),
        ("hello", "a line like “Claim #<id> at <x>,<y>: <width>x<height> <left|right>.”"),
    ],
)
def test_an_error_says_where_the_line_stops_fitting(line, says):
    message = refusal(lambda: text(f"Claim #1 at 0,0: 1x1 left\n\n{line}").each(CLAIM))
    assert message.startswith("Line 3: ") and says in message


def test_two_numbers_are_never_made_out_of_one():
    assert "<b>" in refusal(lambda: text("123").each("{a} {b}"))


def test_of_several_templates_the_nearest_complains():
    forms = "swap {a} with {b}", "rotate {steps} places"
    assert text("rotate 3 places").either(0, *forms) == (1, (3,))
    assert "<steps>" in refusal(lambda: text("rotate x places").either(0, *forms))
    assert "cut off" in refusal(lambda: text("rotate 3 places").either(1, *forms))


def test_items_and_sections_keep_their_line_numbers():
    assert text("1-2,3-4,\n5-6").items().each("{a:natural}-{b}") == [(1, 2), (3, 4), (5, 6)]
    assert refusal(lambda: text("1-2,\n3-4,5").items().each("{a}-{b}")).startswith("Line 2: ")
    rules, ids = text("1-2\n\n3-4\n5").split(r"\d+-", "ranges")
    assert "Line 3: Expected odd" in refusal(lambda: rules.check([1, 2], lambda n: n % 2, "odd"))
    assert (rules.numbers, ids.numbers) == ([1, 3], [4])
    assert "then moves after line 1" in refusal(lambda: text("#").sections("a map", "moves"))
    assert refusal(lambda: text("a\n\nb\n\nc").sections("a map", "moves")).startswith("Line 5: ")


def test_a_grid_has_each_landmark_once():
    assert text("S.\n.E").grid(".", once="SE").rows() == ["S.", ".E"]
    assert "none" in refusal(lambda: text("S.\n..").grid(".", once="SE"))
    assert refusal(lambda: text("SE\n.E").grid(".", once="SE")).startswith("Line 2: ")


def test_the_limit_on_digits_binds_numbers_and_not_runs_of_digits():
    long = text("5\n" + "9" * 1_001)
    assert len(long.characters("0123456789")) == 1_002
    readers = [long.integers, long.distinct_integers, lambda: long.each("{n}")]
    readers += [lambda: long.records(r"(\d+)", ""), lambda: long.number(1, long.lines[1])]
    for read in readers:
        with pytest.raises(TooLarge, match="Line 2: A number has more than 1,000 digits"):
            read()
