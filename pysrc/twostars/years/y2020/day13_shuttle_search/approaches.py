"""From trying every departure to not searching at all."""

from collections.abc import Iterator
from math import gcd, lcm, prod

from twostars.errors import NoAnswer, Unsuited
from twostars.limits import Limit
from twostars.progress import chunks, share, tracked
from twostars.spec import Approach

from . import solution
from .solution import Notes, arrival, in_service

TRIES = Limit(10**18, "This approach makes at most {} tries.")


def tries(count: int) -> Iterator[tuple[int, int]]:
    TRIES.check(count)
    return chunks(count)


def minute_by_minute(notes: Notes) -> int:
    earliest, buses = arrival(notes), list(dict.fromkeys(in_service(notes).values()))
    for low, high in tries(min(buses)):
        for wait in range(low, high):
            if leaving := [bus for bus in buses if (earliest + wait) % bus == 0]:
                return solution.score(leaving, wait)
    raise AssertionError("A bus leaves once in each of its periods.")


def every_departure(notes: Notes) -> int:
    buses = in_service(notes)
    place = max(buses, key=buses.__getitem__)
    rarest = buses[place]
    first = -place % rarest
    for low, high in tries(lcm(*buses.values()) // rarest):
        for time in range(first + low * rarest, first + high * rarest, rarest):
            if all((time + offset) % bus == 0 for offset, bus in buses.items()):
                return time
    raise NoAnswer("No time suits every bus before the whole timetable repeats.")


def sieve(notes: Notes) -> int:
    buses = in_service(notes)
    time, period, done, total = 0, 1, 0, sum(buses.values())
    for offset, bus in buses.items():
        with share(done / total, (done := done + bus) / total):
            time = first_fit(time, period, offset, bus)
        period = lcm(period, bus)
    return time


def first_fit(start: int, period: int, offset: int, bus: int) -> int:
    for low, high in tries(bus // gcd(period, bus)):
        for time in range(start + low * period, start + high * period, period):
            if (time + offset) % bus == 0:
                return time
    raise solution.clash(offset, bus)


def sum_of_inverses(notes: Notes) -> int:
    buses = in_service(notes)
    period, time = prod(buses.values()), 0
    for offset, bus in tracked(buses.items()):
        others = period // bus
        if gcd(others, bus) > 1:
            raise Unsuited(f"The formula needs ids with no common factor, but {bus} shares one.")
        time -= offset * others * pow(others, -1, bus)
    return time % period


APPROACHES = (
    Approach(
        "trial",
        "Try every departure",
        "O(product of the ids)",
        "Tests each departure of the rarest bus against all the others.",
        minute_by_minute,
        every_departure,
    ),
    Approach(
        "sieve",
        "Sieve",
        "O(sum of the ids)",
        "Steps until one more bus fits, then lengthens the step so that it goes on fitting.",
        part2=sieve,
    ),
    Approach(
        "sum-of-inverses",
        "Sum of inverses",
        "O(buses × log id)",
        "The theorem's textbook formula: a term for each bus, which all the other ids divide.",
        part2=sum_of_inverses,
    ),
)
