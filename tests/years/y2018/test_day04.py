from collections import Counter

from tests.support import Trial
from twostars.years.y2018.day04_repose_record.solution import the_only


def minutes_slept(shifts):
    return [
        (guard, minute)
        for _, guard, naps in shifts
        for _, asleep, awake in naps
        for minute in range(asleep, awake)
    ]


def commonest(slept):
    counts = Counter(slept)
    most = max(counts.values(), default=0)
    return [choice for choice, count in counts.items() if count == most]


def sleepiest_guard(shifts):
    slept = minutes_slept(shifts)
    totals = Counter(guard for guard, _ in slept)
    guards = [guard for guard, total in totals.items() if total == max(totals.values())]
    return the_only([c for guard in guards for c in commonest([s for s in slept if s[0] == guard])])


def sleepiest_minute(shifts):
    return the_only(commonest(minutes_slept(shifts)))


TRIAL = Trial(sleepiest_guard, sleepiest_minute)
