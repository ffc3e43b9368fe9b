from twostars.spec import mistake

from .solution import Crossing, Wires, best


@mistake(part=1)
def first_crossing(wires: Wires) -> int:
    """You get this if you take the crossing that is fewest steps away, not the nearest one."""
    return best(wires, Crossing.delay).distance()


@mistake(part=2)
def nearest_crossing(wires: Wires) -> int:
    """You get this if you count the steps to the crossing of part 1. Another has fewer."""
    return best(wires, Crossing.distance).delay()


@mistake(part=2)
def steps_from_zero(wires: Wires) -> int:
    """You get this if each wire's first step is counted as step 0."""
    return best(wires, Crossing.delay).delay() - 2
