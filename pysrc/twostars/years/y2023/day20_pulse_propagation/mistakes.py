from math import lcm

from twostars.spec import mistake

from .circuit import Circuit, Machine
from .counters import counters
from .solution import part1


@mistake(part=1)
def button_left_out(circuit: Circuit, *, presses: int) -> int:
    """You get this if the button's own low pulse is not counted."""
    machine = Machine(circuit)
    for _ in range(presses):
        machine.press()
    return (machine.lows - presses) * machine.highs


@mistake(part=1)
def pulses_to_nowhere_left_out(circuit: Circuit, *, presses: int) -> int:
    """You get this if pulses to a name without a line of its own, such as rx, are not counted."""
    trimmed = {
        name: module._replace(targets=[target for target in module.targets if target in circuit])
        for name, module in circuit.items()
    }
    return part1(trimmed, presses=presses)


@mistake(part=2)
def presses_counted_from_zero(circuit: Circuit) -> int:
    """You get this if the first press is given the number 0 while you look for the periods."""
    return lcm(*(counter.period - 1 for counter in counters(circuit)))
