"""Beverage Bandits: fight the battle, and for part 2 fight it again with ever more power.

More power can lose an elf that less would have saved, so part 2 counts up and never bisects. It
skips only the powers that need as many blows to kill as a lower one, whose battle they repeat.
"""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from twostars.errors import InputError, NoAnswer
from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.progress import report, share
from twostars.text import Text

from .battle import Battle
from .meta import SQUARES, UNITS


def parse(text: Text) -> Grid:
    """The edge of the map counts as a wall."""
    SQUARES.check(sum(map(len, text.lines)))
    cave = text.grid("#.EG")
    units = cave.cells("EG")
    if not units:
        raise InputError("Expected a cave with elves (E) and goblins (G), but found neither.")
    UNITS.check(len(units))
    rows = cave.rows()
    open_above, open_below = set(rows[0]) != {"#"}, set(rows[-1]) != {"#"}
    if open_above != open_below and all(row[0] == row[-1] == "#" for row in rows):
        index = 0 if open_above else -1
        raise text.error(index, "The cave's wall is open here. Was the paste cut off?")
    return cave


def part1(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        fight_out(battle, elf_power)
        return battle.outcome()


def part2(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        return next(battle.outcome() for won in trials(battle, elf_power) if won)


def fight_out(battle: Battle, elf_power: int) -> None:
    battle.begin(elf_power)
    if not battle.finish():
        raise stalled(battle.elves + battle.goblins)


def trials(battle: Battle, least: int) -> Iterator[bool]:
    """Fight with each power that makes a difference, and say whether the elves won unharmed."""
    elves, _ = battle.armies
    powers = distinct_powers(least, battle.hit_points)
    stalls = False
    for index, power in enumerate(powers):
        battle.begin(power)
        with share(index / len(powers), (index + 1) / len(powers)):
            stalls |= not battle.finish(least_elves=max(1, elves))
            report(1, 1)
        yield battle.elves == elves and not battle.goblins
    raise hopeless(elves, stalls)


def distinct_powers(least: int, hit_points: int) -> list[int]:
    """The lowest power for each number of blows that it takes to kill."""
    powers = range(least, max(least, hit_points) + 1)
    return [min(alike) for _, alike in groupby(powers, lambda power: ceil(hit_points / power))]


def stalled(units: int) -> NoAnswer:
    return NoAnswer(
        f"The battle never ends: {units:,} units are left on the two sides, "
        "and none can get at an enemy."
    )


def hopeless(elves: int, stalls: bool) -> NoAnswer:
    why = "an elf dies, or a goblin cannot be reached" if stalls else "an elf dies"
    return NoAnswer(
        f"No attack power lets every elf survive and win: {why if elves else 'there are no elves'}."
    )
