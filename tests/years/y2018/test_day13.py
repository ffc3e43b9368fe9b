from random import Random
from textwrap import indent

import pytest

from tests.support import Trial, read
from twostars import InputError, NoAnswer, PuzzleError, catalog, generate, solve
from twostars.services.notices import notices
from twostars.years.y2018.day13_mine_cart_madness import generate as generator
from twostars.years.y2018.day13_mine_cart_madness import solution

ID = "2018/13"
TRIAL = Trial(sizes=(5, 6, 8, 13, 25))
CROSSED = "  /-><-\\\n/-+\\   |\n| \\+---/\n\\--/"


def loop(width, height, margin=0):
    """One loop whose two carts crash at x=2 + margin in the top row."""
    rows = ["/><" + "-" * (width - 4) + "\\", *["|" + " " * (width - 2) + "|"] * (height - 2)]
    return indent("\n".join([*rows, "\\" + "-" * (width - 2) + "/"]), " " * margin)


def indent_notices(text):
    found = notices(read(catalog.find(ID), text), {})
    return [notice["message"] for notice in found if "indent" in notice["message"]]


@pytest.mark.parametrize(
    ("text", "dropped", "crash"),
    [
        (indent(CROSSED, "    "), 4, "5,0"),
        (indent(loop(150, 150), "\t"), 8, "2,0"),
        (loop(140, 150, margin=1), 1, "2,0"),
        (loop(160, 146, margin=3), 3, "2,0"),
    ],
    ids=["small", "real", "narrow", "wide"],
)
def test_an_indent_of_the_whole_paste_is_removed_and_announced(text, dropped, crash):
    assert solve(ID, 1, text) == crash
    [message] = indent_notices(text)
    assert f"add {dropped} to x" in message


def test_the_empty_columns_of_a_real_map_are_kept():
    assert solve(ID, 1, loop(148, 150, margin=2)) == "4,0"
    assert indent_notices(loop(148, 150, margin=2)) == indent_notices(CROSSED) == []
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
