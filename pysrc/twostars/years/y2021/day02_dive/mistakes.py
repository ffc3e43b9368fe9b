from twostars.spec import mistake

from .solution import Course, part1, part2


@mistake(part=2)
def aiming_also_dives(course: Course) -> int:
    """You get this if “down” and “up” still change the depth, as well as the aim."""
    return part1(course) + part2(course)
