import pytest

import twostars
from tests.support import Trial


def by_the_rules(scan, *, steps):
    pixels = {(x, y): mark for y, row in enumerate(scan.rows) for x, mark in enumerate(row)}
    far = "."

    def after(x, y):
        nine = [pixels.get((x + u, y + v), far) for v in (-1, 0, 1) for u in (-1, 0, 1)]
        return scan.rule[sum(256 >> at for at, mark in enumerate(nine) if mark == "#")]

    for step in range(1, steps + 1):
        xs, ys = range(-step, len(scan.rows[0]) + step), range(-step, len(scan.rows) + step)
        pixels, far = {(x, y): after(x, y) for x in xs for y in ys}, after(-99, -99)
    return list(pixels.values()).count("#")


TRIAL = Trial(
    by_the_rules, by_the_rules, [1, 2, 5], lambda rng, part: {"steps": rng.choice([0, 2, 4, 6])}
)


def test_a_background_that_stays_lit_has_no_count():
    with pytest.raises(twostars.NoAnswer, match="background"):
        twostars.solve("2021/20", 1, "#" * 512 + "\n\n#.\n")


def test_a_rule_may_be_wrapped():
    keep = ("." * 16 + "#" * 16) * 2 + "\n"
    assert twostars.solve("2021/20", 2, keep * 8 + "\n#.#\n.#.\n") == "3"
