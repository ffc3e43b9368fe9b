from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def exactly_enough_is_not(target: int, *, presents: int) -> int:
    """You get this if a house must have more presents than the target. As many will do."""
    return part1(target + 1, presents=presents)


@mistake(part=2)
def one_visit_short(target: int, *, presents: int, visits: int) -> int:
    """You get this if each elf stops one house early."""
    return part2(target, presents=presents, visits=max(1, visits - 1))


@mistake(part=2)
def still_ten_presents(target: int, *, presents: int, visits: int) -> int:
    """You get this if the elves still bring ten presents for each unit of their number."""
    return part2(target, presents=10, visits=visits)


@mistake(part=2)
def never_tired(target: int, *, presents: int, visits: int) -> int:
    """You get this if the elves bring more presents, but never stop."""
    return part1(target, presents=presents)
