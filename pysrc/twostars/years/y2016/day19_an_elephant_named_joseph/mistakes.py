from twostars.spec import mistake

from .solution import power_up_to


@mistake(part=2)
def half_of_the_pattern(elves: int) -> int:
    """You get this if your winners always rise by one. List more of them: the pace changes."""
    return elves - power_up_to(elves - 1, 3)
