from twostars.spec import mistake

from .solution import Bugs, layouts, part2, rating


@mistake(part=1)
def bits_backwards(bugs: Bugs) -> int:
    """You get this if the top left tile is the highest bit. It is worth 1."""
    return rating(layouts(bugs)[-1][::-1])


@mistake(part=1)
def layout_before_the_repeat(bugs: Bugs) -> int:
    """You get this if you rate the last new layout, and not the one that comes twice."""
    return rating(layouts(bugs)[-2])


@mistake(part=2)
def minutes_of_the_example(bugs: Bugs, *, minutes: int) -> int:
    """You get this if you stop after the example's 10 minutes."""
    return part2(bugs, minutes=10)
