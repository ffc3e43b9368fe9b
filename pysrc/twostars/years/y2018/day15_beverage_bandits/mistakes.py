from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.spec import mistake

from .battle import Battle
from .solution import distinct_powers, fight_out


@mistake(part=1)
def last_round_counted(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    """You get this if you count the round in which a unit finds no enemy left. It is not full."""
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        fight_out(battle, elf_power)
        return battle.outcome() + sum(battle.field.health[:])


@mistake(part=1)
def full_round_dropped(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    """You get this if the round of the last blow never counts. It does if nobody's turn is left."""
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        fight_out(battle, elf_power)
        last = battle.rounds
        battle.begin(elf_power)
        battle.fight(last)
        ended_in_a_full_round = battle.over
        battle.finish()
        return (last - ended_in_a_full_round) * sum(battle.field.health[:])


@mistake(part=2)
def winning_is_enough(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    """You get this if you stop at the first power with which the elves win, though some die."""
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        for power in distinct_powers(elf_power, hit_points):
            fight_out(battle, power)
            if not battle.goblins:
                break
        return battle.outcome()
