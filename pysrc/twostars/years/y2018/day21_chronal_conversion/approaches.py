from collections.abc import Callable
from functools import partial

from twostars.progress import listening
from twostars.spec import Approach
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.programs import Program

from .search import Halt, latest, soonest


def halting(choose: Callable[[Machine], Halt], leaps: bool, compiled: bool, code: Program) -> int:
    with listening(None):  # a quick run, only to learn the length of the progress bar
        expected = 0 if leaps else choose(Machine(code)).steps
    return choose(Machine(code, leaps=leaps, compiled=compiled, expected=expected)).value


def running(name: str, title: str, cost: str, about: str, leaps: bool, compiled: bool) -> Approach:
    part1, part2 = (partial(halting, choose, leaps, compiled) for choose in (soonest, latest))
    return Approach(name, title, cost, about, part1, part2, kernel=compiled)


APPROACHES = (
    running(
        "interpret",
        "Interpret every instruction",
        "O(values × 2^bits)",
        "Runs the program as the device would: billions of instructions in part 2.",
        leaps=False,
        compiled=False,
    ),
    running(
        "compiled-interpreter",
        "Compiled interpreter",
        "O(values × 2^bits)",
        "The same instructions in a kernel.",
        leaps=False,
        compiled=True,
    ),
    running(
        "recognise-division",
        "Recognise the division",
        "O(values × bits)",
        "Interprets the program, but for the inner loop, which divides by counting upwards.",
        leaps=True,
        compiled=False,
    ),
)
