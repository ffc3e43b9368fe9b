import pytest

import twostars
from tests.support import Trial

TRIAL = Trial(sizes=[2, 3, 4])
STAIRS = [(x, 0, 0) for x in range(9)] + [(0, 1, 0), (0, 2, 0), (1, 0, 1)]


def text(*reports):
    return "\n".join(
        f"--- scanner {n} ---\n" + "".join(f"{x},{y},{z}\n" for x, y, z in beacons)
        for n, beacons in enumerate(reports)
    )


def test_twelve_beacons_fit_though_few_of_their_distances_differ():
    moved = [(y + 5, z - 7, x) for x, y, z in STAIRS]
    assert [twostars.solve("2021/19", part, text(STAIRS, moved)) for part in (1, 2)] == ["12"] * 2


def test_a_mirror_image_has_the_same_distances_and_does_not_fit():
    with pytest.raises(twostars.NoAnswer, match="No chain"):
        twostars.solve("2021/19", 1, text(STAIRS, [(-x, y, z) for x, y, z in STAIRS]))


def test_beacons_in_a_line_fit_in_several_ways():
    line = [(x * x, 0, 0) for x in range(12)]
    with pytest.raises(twostars.NoAnswer, match="several ways"):
        twostars.solve("2021/19", 1, text(line, line))
