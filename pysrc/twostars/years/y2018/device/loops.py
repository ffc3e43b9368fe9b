"""Loops whose whole effect can be worked out at once.

A leap leaves every register as running the loop would, and counts the instructions that this
would take. It declines, changing nothing, unless the values that it meets bear its reading out.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from twostars.years.y2018.device.patterns import Names, find
from twostars.years.y2018.device.programs import Program, Registers

LARGEST_FACTORED = 10**13

FACTOR_TEST = """
    mulr factor other flag; eqrr flag number flag; addr flag ip ip; addi ip 1 ip;
    addr factor total total;
    addi other 1 other; gtrr other number flag; addr ip flag ip; seti @-9 _ ip;
"""
DIVISOR_SUM = f"""
    seti 1 _ other; {FACTOR_TEST}
    addi factor 1 factor; gtrr factor number flag; addr flag ip ip; seti @-14 _ ip;
"""
DIVISION = """
    addi quotient 1 flag; muli flag DIVISOR flag; gtrr flag number flag; addr flag ip ip;
    addi ip 1 ip; seti EXIT _ ip;
    addi quotient 1 quotient; seti @-8 _ ip;
"""


class Leap(NamedTuple):
    steps: int  # the instructions that it stands for
    effort: int = 1  # what it cost, in interpreted instructions


class Loop(NamedTuple):
    addresses: range
    names: Names
    leap: Callable[[Registers, Names], Leap | None]
    does: str  # completes "The loop ..."


def recognised(program: Program) -> dict[int, Loop]:
    """The program's known loops, by their first address."""
    return {
        addresses.start: Loop(addresses, names, leap, does.format_map(names))
        for pattern, leap, does in (
            (FACTOR_TEST, _test_factor, "adds r{factor} to r{total} if it divides r{number}"),
            (DIVISOR_SUM, _sum_divisors, "adds the divisors of r{number} to r{total}"),
            (DIVISION, _divide, "divides r{number} by {DIVISOR}, into r{quotient}"),
        )
        for addresses, names in find(pattern, program)
    }


def divisors(number: int) -> list[int]:
    """In rising order. Each prime factor is divided out, which lowers the root to search up to."""
    found, prime = {1}, 2
    while number > 1:
        trials = range(prime | 1, isqrt(number) + 1, 2)
        prime = next((odd for odd in trials if number % odd == 0), number) if number % 2 else 2
        found |= {divisor * prime for divisor in found}
        number //= prime
    return sorted(found)


def _test_factor(registers: Registers, at: Names) -> Leap | None:
    factor, other, number = (registers[at[name]] for name in ("factor", "other", "number"))
    if factor < 1 or not 1 <= other <= number:
        return None
    if number % factor == 0 and number // factor >= other:
        registers[at["total"]] += factor
    registers[at["other"]], registers[at["flag"]] = number + 1, 1
    registers[at["ip"]] += 9
    return Leap(8 * (number - other + 1) - 1, effort=4)


def _sum_divisors(registers: Registers, at: Names) -> Leap | None:
    factor, number = registers[at["factor"]], registers[at["number"]]
    if not 1 <= factor <= number <= LARGEST_FACTORED:
        return None
    registers[at["total"]] += sum(divisor for divisor in divisors(number) if divisor >= factor)
    registers[at["factor"]] = registers[at["other"]] = number + 1
    registers[at["flag"]] = 1
    registers[at["ip"]] += 14
    return Leap((number - factor + 1) * (8 * number + 4) - 1, effort=8 + isqrt(number) // 8)


def _divide(registers: Registers, at: Names) -> Leap | None:
    if at["DIVISOR"] < 1:
        return None
    rounds = max(0, registers[at["number"]] // at["DIVISOR"] - registers[at["quotient"]])
    registers[at["quotient"]] += rounds
    registers[at["flag"]] = 1
    registers[at["ip"]] += 5
    return Leap(7 * rounds + 4)
