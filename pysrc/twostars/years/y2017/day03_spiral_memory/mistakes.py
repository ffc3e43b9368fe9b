from twostars.spec import mistake

from .solution import place, sums


@mistake(part=1)
def steps_diagonally(square: int) -> int:
    """You get this if you count the rings alone. The data cannot move diagonally."""
    return max(map(abs, place(square)))


@mistake(part=2)
def stops_one_early(bound: int) -> int:
    """You get this if you give the last value that is not yet larger than your number."""
    before = 0
    for _, value in sums():
        if value > bound:
            break
        before = value
    return before
