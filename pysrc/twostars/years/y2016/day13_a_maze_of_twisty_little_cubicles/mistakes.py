from twostars.spec import mistake

from .solution import within


@mistake(part=2)
def a_step_short(number: int, *, steps: int) -> int:
    """You get this if the squares that take all of the steps are left out."""
    return len(within(number, steps - 1))


@mistake(part=2)
def a_step_over(number: int, *, steps: int) -> int:
    """You get this if you count the squares that the search has queued, one step too far."""
    return len(within(number, steps + 1))
