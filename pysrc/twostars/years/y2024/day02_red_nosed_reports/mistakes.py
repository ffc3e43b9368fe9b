from twostars.spec import mistake

from .solution import FALLING, RISING, Report, fault, is_safe, without


@mistake(part=2)
def only_the_later_level_goes(reports: list[Report]) -> int:
    """You get this if only the second level of the first bad step is ever left out."""
    return sum(_mended(report, back=[0]) for report in reports)


@mistake(part=2)
def first_step_sets_the_direction(reports: list[Report]) -> int:
    """You get this if the first two levels settle the direction, and only the levels of the first
    bad step are tried. The very first level may be the one that misleads."""
    return sum(_mended(report, back=[0, 1]) for report in reports)


@mistake(part=2)
def removed_by_value(reports: list[Report]) -> int:
    """You get this if a level is removed by its value, which takes the first of two equal ones."""
    return sum(
        any(is_safe(without(report, report.index(level))) for level in set(report))
        for report in reports
    )


def _mended(report: Report, back: list[int]) -> bool:
    late = fault(report, RISING if report[0] < report[1] else FALLING)
    return late is None or any(is_safe(without(report, late - step)) for step in back)
