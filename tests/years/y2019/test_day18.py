from random import Random

import pytest

import twostars
from tests.support import Trial
from twostars.lib.grids import Grid
from twostars.years.y2019.day18_many_worlds_interpretation.approaches import flooding
from twostars.years.y2019.day18_many_worlds_interpretation.solution import divided, fewest_steps


def steps_of_all_robots(vault):
    cells = {complex(x, y): c for y, row in enumerate(vault.rows()) for x, c in enumerate(row)}
    front = {(frozenset(at for at in cells if cells[at] == "@"), frozenset("@."))}
    seen, steps = set(front), 0
    while front:
        if any(held >= set(filter(str.islower, vault)) for _, held in front):
            return steps
        front = {
            (robots - {at} | {near}, held | {cells[near].lower()})
            for robots, held in front
            for at in robots
            for near in (at + 1, at - 1, at + 1j, at - 1j)
            if cells.get(near, "#").islower() or cells.get(near, "#").lower() in held
        } - seen
        seen, steps = seen | front, steps + 1
    return None


TRIAL = Trial(
    part1=steps_of_all_robots, part2=lambda vault: flooding(divided(vault)), sizes=[9, 13]
)


@pytest.mark.parametrize("robots", [1, 2])
def test_open_rooms_with_loops_give_what_single_steps_give(robots):
    rng = Random(robots)
    for _ in range(60):
        cells = rng.sample(("@" * robots + "abcdABCD####").ljust(24, "."), 24)
        vault = Grid(cells[at : at + 6] for at in range(0, 24, 6))
        if (expected := steps_of_all_robots(vault)) is None:
            with pytest.raises(twostars.NoAnswer):
                fewest_steps(vault)
        else:
            assert fewest_steps(vault) == expected, vault
