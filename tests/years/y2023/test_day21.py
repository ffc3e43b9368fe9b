from random import Random

import twostars
from tests.support import Trial
from twostars.lib.grids import Grid
from twostars.years.y2023.day21_step_counter.generate import rarity

TRIAL = Trial(sizes=(1, 900), params=lambda rng, part: {"steps": rng.randrange(100)})


def every_step(rows, start, steps):
    places = {start}
    for _ in range(steps):
        beside = {n for x, y in places for n in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))}
        places = {(x, y) for x, y in beside if rows[y % len(rows)][x % len(rows)] != "#"}
    return len(places)


def test_gardens_of_any_side_with_the_start_anywhere():
    rng = Random(0)
    for _ in range(60):
        side, steps = rng.randint(2, 8), rng.randrange(36)
        inside = range(1, side - 1)
        rows = [
            [rng.choice("..#") if x in inside and y in inside else "." for x in range(side)]
            for y in range(side)
        ]
        x, y = rng.randrange(side), rng.randrange(side)
        rows[y][x] = "S"
        text = "\n".join(map("".join, rows))
        answer = twostars.solve("2023/21", 2, text, params={"steps": steps})
        assert answer == str(every_step(rows, (x, y), steps)), (text, steps)


def test_a_pocket_that_opens_away_from_the_walk_is_rare():
    lawn = Grid.filled(131, 131)
    walls = [(x, y) for x in range(25, 31) for y in (29, 31)]

    def garden(rocks):
        return lawn.painted({"S": [lawn.cell((65, 65))], "#": map(lawn.cell, rocks)})

    assert rarity(garden(walls)) is None
    assert "out of reach" in rarity(garden([*walls, (24, 30)]))
