from itertools import pairwise

from twostars.spec import mistake


@mistake(part=1)
def compared_as_text(depths: list[int]) -> int:
    """You get this if the depths are compared as text, in which “1000” comes before “999”."""
    return sum(before < after for before, after in pairwise(map(str, depths)))


@mistake(part=2)
def equal_sums_count(depths: list[int]) -> int:
    """You get this if a window with the same sum as the one before counts as an increase."""
    return sum(leaving <= entering for leaving, entering in zip(depths, depths[3:]))
