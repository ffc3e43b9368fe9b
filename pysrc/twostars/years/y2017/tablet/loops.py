"""Loops whose whole effect can be worked out at once.

A leap leaves the machine as running the loop would, and returns its cost in instructions. It
declines with 0, changing nothing, unless the values that it meets bear its reading out.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from twostars.years.y2017.tablet.programs import Names, Program, assembled, find
from twostars.years.y2017.tablet.state import State

LARGEST_FACTORED = 10**12

FACTOR_TEST = """
    set spare factor; mul spare other; sub spare number; jnz spare 2; set flag 0;
    sub other -1; set spare other; sub spare number; jnz spare -8
"""
PRIME_TEST = f"""
    set other 2; {FACTOR_TEST};
    sub factor -1; set spare factor; sub spare number; jnz spare -13
"""
SORTING_PASS = """
    rcv next; set spare held; mul spare -1; add spare next; jgz spare 4;
    snd held; set held next; jgz 1 3;
    snd next; set flag 1;
    add count -1; jgz count -11
"""


class Loop(NamedTuple):
    names: Names
    leap: Callable[[State, Names], int]


def recognised(program: Program) -> dict[int, Loop]:
    """The program's known loops, by their first line."""
    shapes = (FACTOR_TEST, factor_leap), (PRIME_TEST, prime_leap), (SORTING_PASS, sorting_leap)
    return {
        start: Loop(names, leap)
        for source, leap in shapes
        for start, names in find(assembled(source), program)
    }


def least_factor(number: int) -> int:
    """Of a number above 1."""
    if number % 2 == 0:
        return 2
    return next((odd for odd in range(3, isqrt(number) + 1, 2) if number % odd == 0), number)


def factor_leap(state: State, at: Names) -> int:
    registers = state.registers
    factor, other, number = (registers[at[name]] for name in ("factor", "other", "number"))
    if factor < 1 or other >= number:
        return 0
    if number % factor == 0 and other <= number // factor < number:
        registers[at["flag"]] = 0
    registers[at["other"]], registers[at["spare"]] = number, 0
    state.products += number - other
    state.at += 9
    return 4


def prime_leap(state: State, at: Names) -> int:
    registers = state.registers
    factor, number = registers[at["factor"]], registers[at["number"]]
    if not 2 <= factor < number <= LARGEST_FACTORED:
        return 0
    least = least_factor(number)
    if number // least >= factor:
        registers[at["flag"]] = 0
    registers[at["factor"]] = registers[at["other"]] = number
    registers[at["spare"]] = 0
    state.products += (number - factor) * (number - 2)
    state.at += 14
    return 8 + min(least, isqrt(number)) // 8


def sorting_leap(state: State, at: Names) -> int:
    """Of each number received and the one held, send the greater and hold the other."""
    registers, receive, send = state.registers, state.inbox.popleft, state.outbox.append
    rounds = min(registers[at["count"]], len(state.inbox))
    if rounds < 1:
        return 0
    held, flag = registers[at["held"]], registers[at["flag"]]
    for _ in range(rounds):
        number = receive()
        gap = number - held
        if gap > 0:
            send(number)
            flag = 1
        else:
            send(held)
            held = number
    registers.update({at["held"]: held, at["flag"]: flag, at["next"]: number, at["spare"]: gap})
    registers[at["count"]] -= rounds
    state.products += rounds
    state.sent += rounds
    state.at += 0 if registers[at["count"]] else 12
    return rounds
