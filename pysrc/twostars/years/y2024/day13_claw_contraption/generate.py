"""Machines of two kinds in turn: those to be won in part 1, and those to be won in part 2."""

from random import Random

from twostars.lib.points import Point
from twostars.making import retry

from .meta import META
from .solution import Machine, cross

MOST, OFFSET = META.defaults(1)["presses"], META.defaults(2)["offset"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def sound(far: bool) -> Machine:
        return retry(lambda: _machine(rng, far), lambda machine: not rarity([machine]))

    machines = [sound(far=index % 2 == 1) for index in range(size)]
    if rare:
        step = Point(rng.randint(4, 11), rng.randint(4, 11))
        a, b = (step * factor for factor in rng.sample(range(1, 10), 2))
        machines[0] = Machine(a, b, a * rng.randint(1, MOST) + b * rng.randint(1, MOST))
    rng.shuffle(machines)
    return "\n".join(
        f"Button A: X+{a.x}, Y+{a.y}\nButton B: X+{b.x}, Y+{b.y}\nPrize: X={prize.x}, Y={prize.y}\n"
        for a, b, prize in machines
    )


def _machine(rng: Random, far: bool) -> Machine:
    """One button goes more across than down, and the other more down than across."""
    steep, flat = (sorted(rng.sample(range(11, 100), 2)) for _ in range(2))
    a, b = rng.sample([Point(*steep), Point(*flat[::-1])], 2)
    if not far:
        return Machine(a, b, a * rng.randint(5, MOST) + b * rng.randint(5, MOST))
    aim = Point(OFFSET + rng.randint(1_000, 19_500), OFFSET + rng.randint(1_000, 19_500))
    reached = a * (cross(aim, b) // cross(a, b)) + b * (cross(a, aim) // cross(a, b))
    return Machine(a, b, reached).moved(-OFFSET)


def rarity(machines: list[Machine]) -> str | None:
    if any(0 in (*a, *b, *prize) for a, b, prize in machines):
        return "a 0 among the numbers"
    for machine in machines:
        if not (determinant := cross(machine.a, machine.b)):
            return "two buttons that move the claw along one line"
        for offset in (0, OFFSET):
            a, b, prize = machine.moved(offset)
            shares = cross(prize, b), cross(a, prize)
            if not any(share % determinant for share in shares):
                counts = [share // determinant for share in shares]
                if min(counts) <= 0:
                    return "a prize that takes no presses of a button, or a negative number"
                if not offset and max(counts) > MOST:
                    return f"a prize that takes over {MOST} presses of a button in part 1"
    return None
