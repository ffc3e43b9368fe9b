from twostars.spec import mistake

from .solution import halves, part1, priority


@mistake(part=1)
def counted_each_time(sacks: list[str]) -> int:
    """You get this if the shared letter is counted each time that it comes in the first half."""
    return sum(
        priority(item) for left, right in map(halves, sacks) for item in left if item in right
    )


@mistake(part=1)
def capitals_first(sacks: list[str]) -> int:
    """You get this if the capitals have the priorities 1 to 26. The small letters come first."""
    return part1([sack.swapcase() for sack in sacks])
