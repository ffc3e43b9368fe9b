from random import Random

import pytest

from tests.support import Trial
from twostars import solve

ID = "2018/17"
TRIAL = Trial()
APPROACHES = ("layer-by-layer", "streams", "row-sweep")
CUP = "x=498, y=5..7\nx=502, y=5..7\ny=7, x=498..502\n"


def answers(text, **options):
    return tuple(int(solve(ID, part, text, **options)) for part in (1, 2))


@pytest.mark.parametrize("approach", APPROACHES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CUP, (12, 6)),  # streams run down outside the outermost clay, and count from its top
        (CUP + "y=5, x=499..501", (6, 0)),  # a box stays dry
        ("x=500, y=3..5", (6, 0)),
        ("x=9, y=3..5", (3, 0)),
        ("x=499, y=0..1\nx=501, y=0..1\nx=500, y=1", (1, 1)),
        ("x=500, y=1" + "0" * 30, (2, 0)),
    ],
)
def test_shapes_that_break_shortcuts(text, expected, approach):
    assert answers(text, approach=approach) == expected


def test_the_approaches_agree_on_tangled_clay():
    rng = Random(17)
    for _ in range(40):
        starts = [(rng.randint(490, 505), rng.randint(1, 16), rng.randint(0, 8)) for _ in range(16)]
        text = "\n".join(
            rng.choice([f"x={x}, y={y}..{y + length}", f"y={y}, x={x}..{x + length}"])
            for x, y, length in starts
        )
        assert len({answers(text, approach=approach) for approach in APPROACHES}) == 1, text
