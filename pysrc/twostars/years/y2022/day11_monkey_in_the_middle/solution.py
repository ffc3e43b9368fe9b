"""Monkey in the Middle: each item goes its own way, which only its remainders decide."""

from collections.abc import Iterator
from itertools import islice
from math import lcm, prod
from operator import itemgetter

from twostars.lib.cycles import until_repeat
from twostars.progress import tracked
from twostars.text import Text

from .meta import TURNS
from .monkeys import Monkey, read_monkeys

RELIEF = {1: 3, 2: 1}  # what each part divides the worry by
Round = tuple[int, int, list[int]]  # an item's holder and worry at its start, and who inspects it


def parse(text: Text) -> list[Monkey]:
    return read_monkeys(text)


def part1(monkeys: list[Monkey], *, rounds: int) -> int:
    return business(inspections(monkeys, rounds, RELIEF[1]))


def part2(monkeys: list[Monkey], *, rounds: int) -> int:
    return business(inspections(monkeys, rounds, RELIEF[2]))


def business(counts: list[int]) -> int:
    return prod(sorted(counts)[-2:])


def safe_modulus(monkeys: list[Monkey], rounds: int, relief: int) -> int:
    """A third of a number is known modulo m if the number is known modulo 3m, for every turn."""
    turns = 0 if relief == 1 else rounds * len(monkeys)
    TURNS.check(turns)
    return lcm(*(monkey.divisor for monkey in monkeys)) * int(relief**turns)


def inspections(monkeys: list[Monkey], rounds: int, relief: int) -> list[int]:
    modulus, counts = safe_modulus(monkeys, rounds, relief), [0] * len(monkeys)
    items = [(holder, worry) for holder, monkey in enumerate(monkeys) for worry in monkey.items]
    for holder, worry in tracked(items):
        played = islice(journey(monkeys, holder, worry, relief, modulus), rounds)
        history, cycle = until_repeat(played, itemgetter(0, 1))
        stretches = [(history, 1)]
        if cycle:
            laps, twin = cycle.fold(rounds)
            stretches = [(history[:twin], 1), (history[cycle.start : -1], laps)]
        for stretch, times in stretches:
            for _, _, inspectors in stretch:
                for inspector in inspectors:
                    counts[inspector] += times
    return counts


def journey(
    monkeys: list[Monkey], holder: int, worry: int, relief: int, modulus: int
) -> Iterator[Round]:
    """One item's rounds. A throw to a monkey that has had its turn ends one."""
    while True:
        first, at_first, inspectors = holder, worry, [holder]
        while True:
            monkey = monkeys[holder]
            worry = monkey.inspected(worry) // relief % modulus
            holder = monkey.target(worry)
            if holder < inspectors[-1]:
                break
            inspectors.append(holder)
        yield first, at_first, inspectors
