import pytest

from twostars import InputError, solve

ID = "2018/25"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("5,5,5,5", 1),
        ("1,1,1,1\n1,1,1,1", 1),
        ("0,0,0,0\n1,1,1,1", 2),
        ("0,0,0,-3\n0,0,0,3\n0,0,0,0", 1),
        ("0,0,0,9\n0,0,1,0", 2),
        (f"({10**30}, 0, 0, 0)\n({10**30 + 1}, 0, -2, 0)\n(0, 0, 0, 0)", 2),
    ],
)
def test_counts_constellations(text, count):
    assert solve(ID, 1, text) == str(count)


def test_a_long_chain():
    assert solve(ID, 1, "".join(f"{n},{-n},{n},0\n" for n in range(5_000))) == "1"


def test_a_point_has_four_coordinates():
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, "1,2,3,4\n1,2,3")
    assert refusal.value.line == 2
