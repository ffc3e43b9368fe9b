import pytest

from twostars import InputError, NoAnswer, TooLarge, solve

ID = "2018/3"


def test_a_square_counts_once_however_many_claim_it():
    assert solve(ID, 1, "".join(f"#{n} @ 2,2: 3x2\n" for n in range(1, 17))) == "6"


def test_touching_is_not_overlapping():
    text = "#4 @ 0,0: 2x2\n#9 @ 2,0: 2x2\n#2 @ 3,1: 1x5"
    assert (solve(ID, 1, text), solve(ID, 2, text)) == ("1", "4")


def test_vast_claims():
    side = 10**20
    assert solve(ID, 1, f"#1 @ 0,0: {side}x{side}\n#2@3,5:{side} x {side}") == str(
        (side - 3) * (side - 5)
    )


@pytest.mark.parametrize("second", ["#2 @ 1,1: 2x2", "#2 @ 7,7: 2x2"])
def test_no_intact_claim_or_several(second):
    with pytest.raises(NoAnswer):
        solve(ID, 2, f"#1 @ 0,0: 2x2\n{second}")


@pytest.mark.parametrize("second", ["#1 @ 5,5: 2x2", "#2 @ 5,5: 0x2", "#2 @ 5,5: 2"])
def test_a_bad_claim_is_named(second):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"#1 @ 0,0: 2x2\n{second}")
    assert refusal.value.line == 2


def test_too_many_pieces():
    with pytest.raises(TooLarge):
        solve(ID, 1, "".join(f"#{n} @ {2 * n},{2 * n}: 1x1\n" for n in range(10_100)))
