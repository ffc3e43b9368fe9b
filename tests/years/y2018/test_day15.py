import pytest

from twostars import InputError, NoAnswer, TooLarge, generate, solve
from twostars.kernel import Memory
from twostars.years.y2018.day15_beverage_bandits.solution import ELF, Battle

ID = "2018/15"


def elf_after_a_round(*cave):
    with Memory() as memory:
        battle = Battle(list(cave), memory, 200, 3)
        battle.begin(3)
        battle.fight(1)
        y, x = divmod(battle.squares[:].index(ELF) - 1, battle.stride)
    return x, y - 1


def test_the_square_is_chosen_before_the_step():
    # Both goblins are two steps from reach. Left comes before right, but the right one is higher.
    assert elf_after_a_round("#.E..G", "#.####", "#G####") == (3, 0)


def test_of_equal_ways_the_first_step_in_reading_order_wins():
    assert elf_after_a_round("E..", "...", "..G") == (1, 0)


def test_a_round_counts_if_its_last_turn_ends_the_battle():
    assert solve(ID, 1, "EG", params={"goblin_power": 100}) == str(2 * 194)
    assert solve(ID, 1, "GEE", params={"elf_power": 100}) == str(1 * 394)


def test_one_army_alone_wins_in_no_rounds():
    assert solve(ID, 1, "G.G") == solve(ID, 2, "E.E") == "0"
    with pytest.raises(NoAnswer, match="no elves"):
        solve(ID, 2, "G.G")


@pytest.mark.parametrize("approach", ["two-searches", "one-search"])
@pytest.mark.parametrize("cave", ["E.#.G", "EEG#G"])
def test_a_battle_can_stall(cave, approach):
    with pytest.raises(NoAnswer, match="never ends"):
        solve(ID, 1, cave, approach=approach)
    with pytest.raises(NoAnswer, match="cannot be reached"):
        solve(ID, 2, cave, approach=approach, params={"hit_points": 20})


def test_an_elf_may_be_past_saving():
    with pytest.raises(NoAnswer, match="an elf dies"):
        solve(ID, 2, "GE", params={"goblin_power": 200})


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


def test_a_cave_that_was_cut_off_is_refused():
    with pytest.raises(InputError, match="cut off") as refusal:
        solve(ID, 1, "#####\n#E.G#\n#...#")
    assert refusal.value.line == 3


def test_a_huge_army_is_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, "EG" * 501)
