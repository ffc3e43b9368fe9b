"""The plain way is the best one. The oracle lists every minute slept, one by one."""

from collections import Counter

from twostars.spec import Approach

from .solution import Shift, the_only


def minutes_slept(shifts: list[Shift]) -> list[tuple[int, int]]:
    return [
        (guard, minute)
        for _, guard, naps in shifts
        for _, asleep, awake in naps
        for minute in range(asleep, awake)
    ]


def commonest(slept: list[tuple[int, int]]) -> list[tuple[int, int]]:
    counts = Counter(slept)
    most = max(counts.values(), default=0)
    return [choice for choice, count in counts.items() if count == most]


def sleepiest_guard(shifts: list[Shift]) -> int:
    slept = minutes_slept(shifts)
    totals = Counter(guard for guard, _ in slept)
    guards = [guard for guard, total in totals.items() if total == max(totals.values())]
    return the_only([c for guard in guards for c in commonest([s for s in slept if s[0] == guard])])


def sleepiest_minute(shifts: list[Shift]) -> int:
    return the_only(commonest(minutes_slept(shifts)))


ORACLE = Approach(
    "every-minute",
    "Every minute",
    "O(minutes slept)",
    "Lists each minute that each guard slept.",
    sleepiest_guard,
    sleepiest_minute,
)
APPROACHES = ()
