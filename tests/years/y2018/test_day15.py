import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, generate, solve
from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.years.y2018.day15_beverage_bandits.battle import Battle
from twostars.years.y2018.day15_beverage_bandits.turns import ELF

ID = "2018/15"
TRIAL = Trial(
    sizes=(5, 6, 7, 9),
    params=lambda rng, part: {} if part == 2 else {"hit_points": rng.choice([10, 40, 200])},
)


def elf_after_a_round(*cave):
    with Memory() as memory:
        battle = Battle(Grid(cave), memory, 200, 3)
        battle.begin(3)
        battle.fight(1)
        return battle.cave.point(battle.field.squares[:].index(ELF))


def test_the_square_is_chosen_before_the_step():
    # Both goblins are two steps from reach. Left comes before right, but the right one is higher.
    assert elf_after_a_round("#.E..G", "#.####", "#G####") == (3, 0)


def test_of_equal_ways_the_first_step_in_reading_order_wins():
    assert elf_after_a_round("E..", "...", "..G") == (1, 0)


@pytest.mark.parametrize("approach", ["two-searches", "one-search"])
@pytest.mark.parametrize("cave", ["E.#.G", "EEG#G"])
def test_a_battle_can_stall(cave, approach):
    with pytest.raises(NoAnswer, match="never ends"):
        solve(ID, 1, cave, approach=approach)
    with pytest.raises(NoAnswer, match="cannot be reached"):
        solve(ID, 2, cave, approach=approach, params={"hit_points": 20})


def test_more_power_can_lose_an_elf():
    cave = ".....G\n.E....\n.E..G.\n.G.G.#"
    params = {"hit_points": 30}
    assert solve(ID, 2, cave, params=params) == solve(ID, 1, cave, params=params | {"elf_power": 8})
    stronger = params | {"elf_power": 10}
    assert solve(ID, 2, cave, params=stronger) != solve(ID, 1, cave, params=stronger)


@pytest.mark.parametrize("seed", range(4))
def test_a_crowd_that_waits_its_turn_moves_again_when_it_can(seed):
    cave, params = generate(ID, size=14, seed=seed), {"hit_points": 30}
    assert solve(ID, 1, cave, params=params) == solve(
        ID, 1, cave, params=params, approach="two-searches"
    )


def test_a_huge_army_is_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, "EG" * 501)
