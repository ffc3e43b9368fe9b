from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def more_than_not_at_least(track: Grid, *, saving: int, cheat: int) -> int:
    """You get this if a cheat that saves exactly 100 picoseconds is left out."""
    return part1(track, saving=saving + 1, cheat=cheat)


@mistake(part=1)
def cheating_takes_no_time(track: Grid, *, saving: int, cheat: int) -> int:
    """You get this if the two picoseconds of the cheat itself are not taken off its saving."""
    return part1(track, saving=saving - 2, cheat=cheat)


@mistake(part=2)
def full_length_only(track: Grid, *, saving: int, cheat: int) -> int:
    """You get this if a cheat must last all 20 picoseconds. It may be shorter."""
    return part2(track, saving=saving, cheat=cheat) - part2(track, saving=saving, cheat=cheat - 1)
