import pytest

from tests.support import Trial, read
from twostars import NoAnswer, TooLarge, catalog, solve
from twostars.errors import describe
from twostars.lib.letters import FONTS
from twostars.services import solving, watching

ID = "2018/10"
TRIAL = Trial(sizes=(1, 2, 3))
TALL, SHORT = FONTS[10], FONTS[8]
BOX = ["######", *["#....#"] * 8, "######"]


def sky(shapes, second, velocity=lambda n: (n % 7 - 3, n % 5 - 2)):
    pixels = [
        (8 * place + x, y)
        for place, shape in enumerate(shapes)
        for y, row in enumerate(shape)
        for x, cell in enumerate(row)
        if cell == "#"
    ]
    return "".join(
        f"position=<{x - dx * second},{y - dy * second}> velocity=<{dx},{dy}>\n"
        for n, (x, y) in enumerate(pixels)
        for dx, dy in [velocity(n)]
    )


@pytest.mark.parametrize(("font", "word"), [(TALL, "ABCEFGHJKLNPRXZ"), (SHORT, "IHI")])
@pytest.mark.parametrize("second", [0, 1, 10**25])
def test_reads_every_letter_at_any_second(font, word, second):
    text = sky([font[letter] for letter in word], second)
    assert (solve(ID, 1, text), solve(ID, 2, text)) == (word, str(second))


def test_the_answer_comes_with_its_picture():
    outcome = solving.run(read(catalog.find(ID), sky([TALL["L"]], 9)), 1)
    assert outcome.picture == "#.....\n" * 9 + "######"


def test_an_unknown_letter_shows_the_picture_and_part_2_still_answers():
    text = sky([TALL["A"], BOX], 50)
    with pytest.raises(NoAnswer, match=r"A\?") as refusal:
        solve(ID, 1, text)
    assert "50" not in str(refusal.value)
    assert describe(refusal.value)["picture"].startswith("..##....######\n")
    assert solve(ID, 2, text) == "50"
    assert watching.record(read(catalog.find(ID), text), 2).answer == "50"


def test_a_message_that_is_not_at_the_tightest_second():
    text = sky([TALL["X"], TALL["Z"]], 40, lambda n: (2 * (n % 9 == 0), 0))
    assert (solve(ID, 1, text), solve(ID, 2, text)) == ("XZ", "40")


@pytest.mark.parametrize(
    "text",
    [
        sky([BOX], -3),
        sky([BOX], 5, lambda n: (1, 1)),
        "position=<0, 0> velocity=<1, 0>\nposition=<90, 500> velocity=<-1, 0>",
    ],
)
def test_points_that_never_close_in(text):
    with pytest.raises(NoAnswer):
        solve(ID, 2, text)


def test_vast_numbers_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 2, sky([BOX], 10**30))
