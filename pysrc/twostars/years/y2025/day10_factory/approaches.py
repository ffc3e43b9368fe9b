from collections.abc import Iterator
from itertools import combinations, product
from math import gcd
from operator import mul

from twostars.progress import report, tracked
from twostars.spec import Approach

from .meta import TRIES
from .solution import Machine, impossible

Row = list[int]  # an equation: a factor for each button, then the joltage


def every_subset(machines: list[Machine]) -> int:
    def fewest(number: int, machine: Machine) -> int:
        for size in range(len(machine.buttons) + 1):
            for chosen in combinations(machine.buttons, size):
                toggled = [light for button in chosen for light in button]
                if all(toggled.count(light) % 2 == on for light, on in enumerate(machine.lights)):
                    return size
        raise impossible(number, 1)

    return sum(fewest(*numbered) for numbered in enumerate(tracked(machines), 1))


def eliminated(machine: Machine) -> tuple[dict[int, Row], list[Row]]:
    """In whole numbers: the one equation that holds each of some buttons, and those left over."""
    rows = [
        [*(int(counter in button) for button in machine.buttons), joltage]
        for counter, joltage in enumerate(machine.joltages)
    ]
    solved: dict[int, Row] = {}

    def without(button: int, pivot: Row, row: Row) -> Row:
        row = [own * pivot[button] - other * row[button] for own, other in zip(row, pivot)]
        divisor = gcd(*row) or 1
        return [factor // divisor for factor in row]

    for button in range(len(machine.buttons)):
        if pivot := next((row for row in rows if row[button]), None):
            rows = [without(button, pivot, row) for row in rows]
            solved = {other: without(button, pivot, row) for other, row in solved.items()}
            solved[button] = pivot
    return solved, rows


def totals(machine: Machine) -> Iterator[int | None]:
    """For each choice of the free buttons, all presses if the others come out whole, else None."""
    solved, rest = eliminated(machine)
    if any(row[-1] for row in rest):
        return
    free = [button for button in range(len(machine.buttons)) if button not in solved]
    most = [min(machine.joltages[counter] for counter in machine.buttons[b]) for b in free]
    if max(most, default=0) > TRIES.most:
        raise TRIES.error()
    equations = [(row[-1], [row[b] for b in free], row[own]) for own, row in solved.items()]
    for chosen in product(*(range(limit + 1) for limit in most)):
        total = sum(chosen)
        for joltage, factors, divisor in equations:
            count, fraction = divmod(joltage - sum(map(mul, factors, chosen)), divisor)
            if fraction or count < 0:
                yield None
                break
            total += count
        else:
            yield total


def free_buttons(machines: list[Machine]) -> int:
    answer = 0
    for index, machine in enumerate(machines):
        found = set()
        for tries, total in enumerate(totals(machine)):
            if tries > TRIES.most:
                raise TRIES.error()
            if not tries % 10_000:
                report(index * TRIES.most + tries, len(machines) * TRIES.most)
            if total is not None:
                found.add(total)
        if not found:
            raise impossible(index + 1, 2)
        answer += min(found)
    return answer


APPROACHES = (
    Approach(
        "try-the-free",
        "Try every choice that is free",
        "O(2^buttons), then O(joltage^free buttons)",
        "Tries every set of buttons on the lights. For the joltages it solves the equations, "
        "and tries every count for the buttons that they leave free.",
        every_subset,
        free_buttons,
    ),
)
