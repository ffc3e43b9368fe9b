"""The step-through of the first days: the listing beside the machine's state."""

from collections.abc import Callable, Iterable

from twostars.frames import Item, Panel, Trace, cells, table
from twostars.frames.stories import Ending, evolution
from twostars.words import plural

from .disassembler import Moment, moments
from .reading import Program

_OUTPUTS = 12


def stepped(program: Program, inputs: Iterable[int], ending: Callable[[Moment], Ending]) -> Trace:
    def caption(_: int, moment: Moment) -> str:
        done = plural(moment.steps, "instruction")
        return f"The machine has run {done}. Next is “{moment.ahead[0].meaning}”."

    return evolution(moments(program, inputs), _picture, caption, ending)


def _picture(moment: Moment) -> list[Panel]:
    rows: list[list[Item]] = [
        [(step.address, "dim"), step.numbers(), step.meaning or ("data", "dim")]
        for step in moment.ahead
    ]
    held = {0: moment.first} | moment.operands
    state: list[Item] = [(v, "hot" if a in moment.operands else "plain") for a, v in held.items()]
    names = ["base", *(f"[{address}]" for address in held)]
    panels = [
        table("Program", ["Address", "Numbers", "Instruction"], rows, current=0),
        cells("Machine", [moment.base, *state], indices=names, key={"hot": "used next"}),
    ]
    return [*panels, cells("Outputs", moment.outputs[-_OUTPUTS:])] if moment.outputs else panels
