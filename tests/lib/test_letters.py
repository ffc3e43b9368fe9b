import pytest

from twostars import NoAnswer
from twostars.lib.letters import FONTS, picture, read, spelled


def drawn(word, height, pitch):
    return ["".join(FONTS[height][c][y].ljust(pitch, ".") for c in word) for y in range(height)]


@pytest.mark.parametrize(("height", "pitch"), [(6, 5), (8, 6), (10, 8)])
def test_every_letter_is_read_beside_every_other(height, pitch):
    word = "".join(a + b for a in FONTS[height] for b in FONTS[height])
    rows = drawn(word, height, pitch)
    assert read(["." * len(rows[0]), *rows]) == word


def test_an_unknown_shape_comes_with_its_picture():
    rows = [row + "##" for row in drawn("HI", 6, 5)]
    with pytest.raises(NoAnswer, match=r"\(HI\?\)") as refusal:
        spelled(rows)
    assert refusal.value._picture == "\n".join(rows)
    assert picture([(5, -1), (7, 0)]) == ["#..", "..#"]
