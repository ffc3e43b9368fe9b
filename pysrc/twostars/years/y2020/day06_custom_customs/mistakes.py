from functools import reduce

from twostars.spec import mistake

from .solution import Group, part1, part2


@mistake(part=1)
def last_union_dropped(groups: list[Group]) -> int:
    """You get this if a group is counted only at a blank line. None follows the last one."""
    return part1(groups[:-1])


@mistake(part=2)
def last_intersection_dropped(groups: list[Group]) -> int:
    """You get this if the last group is lost: no blank line follows it, or the final newline is
    read as a person with no answers."""
    return part2(groups[:-1])


@mistake(part=2)
def empty_set_starts_again(groups: list[Group]) -> int:
    """You get this if having no shared answers left is taken for the start of a group."""
    people = ([set(person) for person in group] for group in groups)
    return sum(len(reduce(lambda a, b: a & b if a else b, group)) for group in people)
