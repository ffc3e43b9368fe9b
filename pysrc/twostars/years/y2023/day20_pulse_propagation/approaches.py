from math import lcm

from twostars.errors import Unsuited
from twostars.progress import report
from twostars.spec import Approach

from .circuit import Circuit, Machine
from .counters import counters
from .solution import keep_pressing


def time_the_counters(circuit: Circuit) -> int:
    found = counters(circuit)
    if not found:
        raise Unsuited("This circuit is not made of separate counters.")
    machine, waiting, periods = Machine(circuit), {counter.inverter for counter in found}, []
    most = 2 ** max(len(counter.chain) for counter in found)
    while waiting:
        if fired := waiting.intersection(machine.press()):
            waiting -= fired
            periods.append(machine.presses)
        report(machine.presses, most)
    return lcm(*periods)


APPROACHES = (
    Approach(
        "keep-pressing",
        "Keep pressing",
        "O(answer × wires)",
        "Presses until rx gets a low pulse. A real input needs some 10^14 presses, so it gives up.",
        part2=keep_pressing,
    ),
    Approach(
        "time-the-counters",
        "Time the counters",
        "O(longest period × wires)",
        "Presses until each counter has fired once, and takes the least common multiple.",
        part2=time_the_counters,
    ),
)
