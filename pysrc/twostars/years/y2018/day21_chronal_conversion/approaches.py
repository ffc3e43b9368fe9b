"""Four ways to learn what register 0 is compared with."""

from collections.abc import Callable

from twostars.progress import listening
from twostars.spec import Approach, Part
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.programs import Program

from . import search


def _parts(*, leaps: bool, compiled: bool) -> list[Part]:
    def part(choose: Callable[[Machine], search.Halt]) -> Part:
        def solve(program: Program) -> int:
            if leaps:
                return choose(Machine(program, compiled=compiled)).value
            with listening(None):  # a quick run, only to learn the length of the progress bar
                expected = choose(Machine(program)).steps
            return choose(Machine(program, leaps=False, compiled=compiled, expected=expected)).value

        return solve

    return [part(search.soonest), part(search.latest)]


def _approach(
    name: str, title: str, cost: str, about: str, leaps: bool, compiled: bool
) -> Approach:
    part1, part2 = _parts(leaps=leaps, compiled=compiled)
    return Approach(name, title, cost, about, part1, part2, kernel=compiled)


APPROACHES = (
    _approach(
        "interpret",
        "Interpret every instruction",
        "O(values × 2^bits)",
        "Runs the program as the device would: billions of instructions in part 2.",
        leaps=False,
        compiled=False,
    ),
    _approach(
        "compiled-interpreter",
        "Compiled interpreter",
        "O(values × 2^bits)",
        "The same instructions in a kernel.",
        leaps=False,
        compiled=True,
    ),
    _approach(
        "recognise-division",
        "Recognise the division",
        "O(values × bits)",
        "Interprets the program, but for the inner loop, which divides by counting upwards.",
        leaps=True,
        compiled=False,
    ),
)
