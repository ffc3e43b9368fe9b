from twostars.spec import mistake

from .solution import Display, part1


@mistake(part=1)
def both_sides_counted(displays: list[Display]) -> int:
    """You get this if the ten patterns before the bar are counted along with the output."""
    return part1(displays) + 4 * len(displays)
