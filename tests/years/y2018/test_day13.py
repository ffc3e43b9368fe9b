from random import Random
from textwrap import indent

import pytest

from twostars import InputError, NoAnswer, PuzzleError, generate, solve
from twostars.years.y2018.day13_mine_cart_madness import generate as generator
from twostars.years.y2018.day13_mine_cart_madness import solution

ID = "2018/13"
CROSSED = "  /-><-\\\n/-+\\   |\n| \\+---/\n\\--/"


def loop(width, height, margin=0):
    """One loop whose two carts crash at x=2 + margin in the top row."""
    rows = ["/><" + "-" * (width - 4) + "\\", *["|" + " " * (width - 2) + "|"] * (height - 2)]
    return indent("\n".join([*rows, "\\" + "-" * (width - 2) + "/"]), " " * margin)


@pytest.mark.parametrize(
    ("text", "crash"),
    [("-><-", "2,0"), (">>--", "1,0"), ("--<<\n>--<", "2,1"), ("v\nv\n|", "0,1"), (CROSSED, "5,0")],
)
def test_carts_move_one_at_a_time_in_reading_order(text, crash):
    assert solve(ID, 1, text) == crash


def test_the_last_cart_finishes_its_tick():
    assert solve(ID, 2, "><->-") == "4,0"
    assert solve(ID, 2, "->-<-\n->---") == "2,1"
    assert solve(ID, 2, "->-") == "2,0"


def test_a_third_cart_rolls_through_the_site_of_a_crash():
    assert solve(ID, 2, " v\n>+<") == "1,1"


def test_an_indent_of_the_whole_paste_is_removed():
    assert solve(ID, 1, indent(CROSSED, "    ")) == "5,0"
    assert solve(ID, 1, indent(loop(150, 150), "\t")) == "2,0"


def test_the_empty_columns_of_a_real_map_are_kept():
    assert solve(ID, 1, loop(148, 150, margin=2)) == "4,0"
    with pytest.raises(InputError, match="no telling which column"):
        solve(ID, 1, loop(148, 150, margin=6))


def test_a_blank_line_above_a_short_real_map_is_never_guessed_at():
    assert solve(ID, 1, "\n" + loop(150, 150)) == solve(ID, 1, loop(150, 149)) == "2,0"
    with pytest.raises(NoAnswer, match="set blank_rows to 1"):
        solve(ID, 1, "\n" + loop(150, 149))
    assert solve(ID, 1, "\n" + loop(150, 149), params={"blank_rows": 1}) == "2,1"


@pytest.mark.parametrize("form", ["{}", "\n\n{}\n\n", "```\n{}\n```"])
def test_the_empty_rows_of_a_real_map_are_known_by_their_spaces(form):
    assert solve(ID, 1, form.format(" " * 150 + "\n" + loop(150, 149))) == "2,1"
    assert solve(ID, 1, form.format(loop(150, 149) + "\n" + " " * 150)) == "2,0"


def test_an_empty_row_between_loops_counts():
    assert solve(ID, 1, "/-\\\n\\-/\n\n/><\\\n\\--/") == "2,3"


@pytest.mark.parametrize(("margin", "lost"), [("", 2), ("    ", 6)])
def test_a_stripped_first_line_is_named(margin, lost):
    with pytest.raises(InputError, match=f"lost its {lost} leading spaces") as refusal:
        solve(ID, 1, indent(CROSSED, margin).lstrip())
    assert refusal.value.line == 1


def test_a_cut_off_or_squeezed_map_is_refused():
    rows = generate(ID, size=40).splitlines()
    with pytest.raises(InputError, match="cut off") as refusal:
        solve(ID, 1, "\n".join(rows[:30]))
    assert refusal.value.line == 30
    with pytest.raises(InputError, match="Spaces are part of the map"):
        solve(ID, 1, "\n".join(" ".join(row.split()) for row in rows))


@pytest.mark.parametrize(
    ("part", "text", "why"),
    [
        (1, "/>-\\\n\\-</", "never crash"),
        (2, "/>-\\/>\\\n\\-</\\-/", "remaining 3 carts"),
        (2, CROSSED, "none is the last"),
        (1, "/>\\\n\\-/", "takes two carts"),
        (1, "-<->-", "In tick 2, the cart at 0,0 runs off"),
    ],
)
def test_says_why_there_is_no_answer(part, text, why):
    with pytest.raises(NoAnswer, match=why):
        solve(ID, part, text)


def test_comparing_routes_gives_what_running_the_carts_does(monkeypatch):
    def outcome(part, text, approach):
        try:
            return solve(ID, part, text, approach=approach)
        except PuzzleError as error:
            return str(error)

    monkeypatch.setattr(solution, "MOST_QUIET", 0)
    rng = Random(13)
    for _ in range(40):
        cells = generator._loops(rng, rng.randint(6, 12))
        text = "\n".join(generator._with_carts(rng, cells, rng.choice([3, 5, 7])))
        for part in (1, 2):
            assert outcome(part, text, None) == outcome(part, text, "sorted-dict"), text
