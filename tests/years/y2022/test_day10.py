import pytest

import twostars
from tests.support import Trial
from twostars.lib.letters import read


def strengths(changes):
    return sum(cycle * (1 + sum(changes[: cycle - 1])) for cycle in (20, 60, 100, 140, 180, 220))


def letters(changes):
    rows, x = [""] * 6, 1
    for pixel, change in enumerate(changes[:240]):
        rows[pixel // 40] += "#" if pixel % 40 in (x - 1, x, x + 1) else "."
        x += change
    return read(rows)


TRIAL = Trial(strengths, letters, sizes=[8])


def test_an_addx_that_ends_with_a_sampled_cycle_is_not_yet_counted():
    program = "noop\n" * 18 + "addx 5\n" + "noop\n" * 200
    assert twostars.solve("2022/10", 1, program) == str(20 + 6 * 700)


def test_a_screen_without_letters_is_refused_with_its_picture():
    with pytest.raises(twostars.NoAnswer) as refusal:
        twostars.solve("2022/10", 2, "noop\n" * 240)
    assert refusal.value._picture.split() == ["###" + "." * 37] * 6
