from itertools import takewhile

from twostars.spec import mistake

from .solution import History, differences, part1


@mistake(part=1)
def stops_at_a_sum_of_zero(histories: list[History]) -> int:
    """You get this if the differences stop at a row that adds up to 0. Each number must be 0."""
    return sum(row[-1] for history in histories for row in takewhile(sum, differences(history)))


@mistake(part=1)
def minus_signs_lost(histories: list[History]) -> int:
    """You get this if the numbers are read without their minus signs."""
    return part1([list(map(abs, history)) for history in histories])


@mistake(part=2)
def first_numbers_all_subtracted(histories: list[History]) -> int:
    """You get this if each row's first number is taken from the top one. The signs alternate."""
    return sum(2 * h[0] - sum(row[0] for row in differences(h)) for h in histories)
