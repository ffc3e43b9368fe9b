"""Red-Nosed Reports: a bad step stays bad unless one of its own two levels goes."""

from twostars.text import Text

Report = list[int]
RISING, FALLING = DIRECTIONS = (1, 2, 3), (-1, -2, -3)


def parse(text: Text) -> list[Report]:
    reports: list[Report] = text.each("{levels:naturals}", list)
    text.check(reports, lambda report: len(report) > 1, "a report of two levels or more")
    return reports


def part1(reports: list[Report]) -> int:
    return sum(map(is_safe, reports))


def part2(reports: list[Report]) -> int:
    return sum(is_safe(report) or culprit(report) is not None for report in reports)


def is_safe(report: Report) -> bool:
    return fault(report, RISING if report[0] < report[-1] else FALLING) is None


def fault(report: Report, steps: tuple[int, ...]) -> int | None:
    """The index of the first level that none of the steps leads to."""
    for index in range(1, len(report)):
        if report[index] - report[index - 1] not in steps:
            return index
    return None


def culprit(report: Report) -> int | None:
    """The index of a level without which an unsafe report is safe."""
    for steps in DIRECTIONS:
        if late := fault(report, steps):
            for index in (late, late - 1):
                if fault(without(report, index), steps) is None:
                    return index
    return None


def without(report: Report, index: int) -> Report:
    return report[:index] + report[index + 1 :]
