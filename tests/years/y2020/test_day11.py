from random import Random

import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, solve

ID = "2020/11"

TRIAL = Trial(sizes=(9, 12, 30, 64, 150))


def outcome(part, text, approach, tolerance):
    try:
        return solve(ID, part, text, approach=approach, params={"tolerance": tolerance})
    except NoAnswer as refusal:
        return str(refusal)


@pytest.mark.parametrize("tolerance", range(1, 10))
def test_any_room_ends_as_it_does_cell_by_cell(tolerance):
    rng = Random(tolerance)
    for _ in range(12):
        width, weights = rng.randint(1, 9), (3, 1, rng.choice((0, 1, 12)))
        rows = ["".join(rng.choices("L#.", weights, k=width)) for _ in range(rng.randint(1, 9))]
        for part in (1, 2):
            expected = outcome(part, "\n".join(rows), "cell-by-cell", tolerance)
            assert outcome(part, "\n".join(rows), "bitboard", tolerance) == expected


@pytest.mark.parametrize("gap", [1, 2, 3, 31, 32, 33, 200])
@pytest.mark.parametrize("between", ["", "\n"])
def test_sight_crosses_any_gap_but_not_an_empty_seat(gap, between):
    assert solve(ID, 2, between.join("#" + "." * gap + "L")) == "1"
    assert solve(ID, 2, between.join("L" + "." * gap + "#")) == "1"
    assert solve(ID, 2, between.join("#" + "." * gap + "L.L")) == "2"


def test_a_huge_room_is_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, ("L" * 800 + "\n") * 800)
