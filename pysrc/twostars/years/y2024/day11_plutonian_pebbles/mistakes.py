from collections import Counter

from twostars.spec import mistake

from .meta import META
from .solution import changed, part1


@mistake(part=2)
def goes_on_from_part_1(stones: list[int], *, blinks: int) -> int:
    """You get this if part 2's blinks go on from the stones that part 1 left."""
    return part1(stones, blinks=META.defaults(1)["blinks"] + blinks)


@mistake(part=2)
def counts_overwritten(stones: list[int], *, blinks: int) -> int:
    """You get this if a number's new count is set, not added to. Several stones can make it."""
    census = dict(Counter(stones))
    for _ in range(blinks):
        census = {new: count for stone, count in census.items() for new in changed(stone)}
    return sum(census.values())
