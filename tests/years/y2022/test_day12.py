from random import Random

from tests.support import Trial
from twostars.lib.grids import Grid
from twostars.years.y2022.day12_hill_climbing_algorithm.generate import generate


def climbed(hill, starts):
    marks = {(x, y): mark for y, row in enumerate(hill.rows()) for x, mark in enumerate(row)}
    heights = {at: ord({"S": "a", "E": "z"}.get(mark, mark)) for at, mark in marks.items()}
    reached = wave = {at for at, mark in marks.items() if mark in starts}
    for steps in range(len(marks)):
        if any(marks[at] == "E" for at in wave):
            return steps
        wave = {
            near
            for x, y in wave
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if heights.get(near, 999) <= heights[x, y] + 1
        } - reached
        reached = reached | wave
    return None


TRIAL = Trial(
    lambda hill: climbed(hill, "S"), lambda hill: climbed(hill, "Sa"), sizes=[7, 8, 10, 15]
)


def test_2022_12_part_2_may_leave_s_out():
    for seed in range(30):
        hill = Grid(generate(Random(seed), 7, False).split())
        assert climbed(hill, "a") == climbed(hill, "Sa")
