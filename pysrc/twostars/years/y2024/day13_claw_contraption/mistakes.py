from twostars.spec import mistake

from .meta import META
from .solution import Machine, cross, part1


@mistake(part=2)
def only_a_is_checked(machines: list[Machine], *, offset: int) -> int:
    """You get this if only the presses of A are checked to be whole, and B's are rounded down."""
    total = 0
    for a, b, prize in (machine.moved(offset) for machine in machines):
        if (determinant := cross(a, b)) and cross(prize, b) % determinant == 0:
            total += 3 * (cross(prize, b) // determinant) + cross(a, prize) // determinant
    return total


@mistake(part=2)
def limit_kept(machines: list[Machine], *, offset: int) -> int:
    """You get this if part 1's limit on the presses is still in force."""
    return part1([machine.moved(offset) for machine in machines], **META.defaults(1))
