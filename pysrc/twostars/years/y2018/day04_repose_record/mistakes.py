from twostars.spec import mistake

from .log import Shift
from .solution import sleep_table


@mistake(part=1)
def waking_minute_counts(shifts: list[Shift]) -> int:
    """You get this if the minute in which a guard wakes is counted as asleep."""
    table = sleep_table(shifts)
    for _, guard, naps in shifts:
        for _, _, awake in naps:
            table[guard][awake] += 1
    guard = max(table, key=lambda guard: sum(table[guard]))
    return guard * table[guard].index(max(table[guard]))
