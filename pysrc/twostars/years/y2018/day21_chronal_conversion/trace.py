"""The way to the first comparison, then the values that would halt the program."""

from functools import partial
from itertools import islice

from twostars.errors import NoAnswer
from twostars.frames import Dots, Frame, Item, Key, Panel, Trace, series, table, window
from twostars.words import plural
from twostars.years.y2018.device.listing import brief, listing, register_panel, watch
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.programs import Program

from . import search
from .search import Halt

MOST_DOTS = 1_200


def trace(program: Program, part: int) -> Trace:
    registers, uses = program.start(0), search.uses_of_register_0(program)
    caption = f"Register 0 is used by {plural(len(uses), 'instruction')}. Run up to its first use."
    state = register_panel(registers, registers, program.pointer)
    yield Frame(caption, [listing(program, min(uses, default=0)), state])
    with Machine(program) as machine:
        yield from watch(machine, registers, uses)
    with Machine(program) as machine:
        halts = list(islice(search.halts(machine), 1 if part == 1 else None))
    if not halts:
        raise NoAnswer("The program never halts, whatever register 0 starts at.")
    if part == 1:
        caption = f"{_halting(halts[0])} No value halts it sooner."
        panels = [listing(program, registers[program.pointer]), _table(halts, 0, chosen=0)]
        yield Frame(caption, panels, halts[0].value)
        return
    for index in range(len(halts)):
        yield partial(_frame, halts, index)
    last = max(range(len(halts)), key=lambda index: halts[index].steps)
    caption = f"Nothing new comes after {plural(len(halts), 'value')}. {_halting(halts[last])}"
    yield Frame(caption, [_chart(halts, last), _table(halts, last, last)], halts[last].value)


def _halting(halt: Halt) -> str:
    steps = plural(halt.steps, "instruction")
    return f"With {brief(halt.value)} in register 0, the program halts after {steps}."


def _frame(halts: list[Halt], index: int) -> Frame:
    return Frame(_halting(halts[index]), [_chart(halts, index), _table(halts[: index + 1], index)])


def _table(halts: list[Halt], index: int, chosen: int | None = None) -> Panel:
    shown = window(len(halts), index, 8)
    rows: list[list[Item]] = [
        [i + 1, (brief(halts[i].value), "gold" if i == chosen else "plain"), f"{halts[i].steps:,}"]
        for i in shown
    ]
    columns = ["Order", "Register 0", "Instructions"]
    key: Key = {} if chosen is None else {"gold": "the answer"}
    return table("Values that halt it", columns, rows, current=shown.index(index), key=key)


def _chart(halts: list[Halt], index: int) -> Panel:
    def point(i: int) -> tuple[int, int]:
        return i + 1, min(halts[i].value, 2**53)

    stride = 1 + len(halts) // MOST_DOTS
    earlier = "earlier values" if stride == 1 else f"one in {stride} of the earlier values"
    dots = [
        Dots([point(i) for i in range(0, index, stride)], "blue", earlier),
        Dots([point(index)], "gold", "this value"),
    ]
    highest = min(2**53, max(halt.value for halt in halts))
    bounds = (0, 0, len(halts) + 1, highest + 1)
    return series("The values in turn", dots=dots, axes=("Order", "Register 0"), bounds=bounds)
