from twostars.progress import listening
from twostars.spec import Approach, Part
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.programs import Program

from . import solution


def _every_instruction(compiled: bool) -> Part:
    def part(program: Program, *, register_0: int) -> int:
        with listening(None), Machine(program) as scout:  # only to size the progress bar
            expected = scout.run(program.start(register_0)) or 0
        machine = Machine(program, leaps=False, compiled=compiled, expected=expected)
        return solution.result(machine, register_0)

    return part


APPROACHES = (
    Approach(
        "interpret",
        "Interpret every instruction",
        "O(number²)",
        "Runs the program as the device would: some 10^15 instructions in part 2.",
        _every_instruction(compiled=False),
        _every_instruction(compiled=False),
    ),
    Approach(
        "compiled-interpreter",
        "Compiled interpreter",
        "O(number²)",
        "The same instructions in a kernel. That settles part 1, but part 2 would take weeks.",
        _every_instruction(compiled=True),
        _every_instruction(compiled=True),
        kernel=True,
    ),
)
