"""Claw Contraption: two equations leave no choice, unless the buttons are in line."""

from typing import NamedTuple

from twostars.lib.numbers import Congruence, both
from twostars.lib.points import Point
from twostars.text import Text

Presses = tuple[int, int]  # of A and of B
FORMS = (
    "Button A: X+{x:natural}, Y+{y:natural}",
    "Button B: X+{x:natural}, Y+{y:natural}",
    "Prize: X={x:natural}, Y={y:natural}",
)


class Machine(NamedTuple):
    a: Point
    b: Point
    prize: Point

    def moved(self, offset: int) -> "Machine":
        return self._replace(prize=self.prize + Point(offset, offset))


def parse(text: Text) -> list[Machine]:
    machines = []
    for start in range(0, len(text), 3):
        machine = Machine(*(Point(*text.line(i, form)) for i, form in enumerate(FORMS, start)))
        if (0, 0) in machine[:2]:
            raise text.expected(start + machine.index((0, 0)), "a button that moves the claw")
        machines.append(machine)
    return machines


def part1(machines: list[Machine], *, presses: int) -> int:
    return sum(tokens(cheapest(machine, presses)) for machine in machines)


def part2(machines: list[Machine], *, offset: int) -> int:
    return sum(tokens(cheapest(machine.moved(offset))) for machine in machines)


def tokens(presses: Presses | None) -> int:
    return 3 * presses[0] + presses[1] if presses else 0


def cheapest(machine: Machine, most: int | None = None) -> Presses | None:
    """The presses that win the prize, if any do, with at `most` so many of each button."""
    a, b, prize = machine
    if most is None:
        most = sum(prize)
    if not (determinant := cross(a, b)):
        return None if cross(a, prize) else along_a_line(sum(a), sum(b), sum(prize), most)
    of_a, rest_a = divmod(cross(prize, b), determinant)
    of_b, rest_b = divmod(cross(a, prize), determinant)
    if rest_a or rest_b or not (0 <= of_a <= most and 0 <= of_b <= most):
        return None
    return of_a, of_b


def along_a_line(a: int, b: int, distance: int, most: int) -> Presses | None:
    """The ways to cover a distance are evenly spaced in cost, so the first or last is cheapest."""
    by_a = both(Congruence(0, a), Congruence(distance % b, b))
    if by_a is None:
        return None
    low, high = max(0, distance - most * b), min(distance, most * a)
    ways = range(low + (by_a.remainder - low) % by_a.modulus, high + 1, by_a.modulus)
    if not ways:
        return None
    return min(((way // a, (distance - way) // b) for way in (ways[0], ways[-1])), key=tokens)


def cross(one: Point, other: Point) -> int:
    return one.x * other.y - one.y * other.x
