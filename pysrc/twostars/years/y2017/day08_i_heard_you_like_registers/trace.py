"""The program beside its registers, and the rise and fall of the largest."""

from functools import partial

from twostars.frames import Dots, Frame, Item, Line, Panel, Tone, Trace, cells, series, window
from twostars.frames.views import program as listing
from twostars.words import brief, clipped

from .solution import Instruction, at_start

POINTS = 250


def trace(program: list[Instruction], part: int) -> Trace:
    registers, lines = at_start(program), [clipped(str(step), 60) for step in program]
    names, stride = list(registers), -(-len(program) // POINTS)
    largest, peak = [(0, 0)], (0, 0)

    def picture(at: int, name: str, tone: Tone) -> list[Panel]:
        shown = [names[index] for index in window(len(names), names.index(name), 32)]
        items: list[Item] = [(brief(registers[n]), tone if n == name else "plain") for n in shown]
        if part == 1 or max(abs(value) for _, value in [*largest, peak]) > 2**53:
            return [listing(lines, at, {})[0], cells("Registers", items, indices=shown)]
        dots = [Dots([peak], "gold", "the peak")]
        curve = [Line(list(largest), "blue")]
        chart = series("The largest register", curve, dots, axes=("Instructions run", "Value"))
        return [chart, cells("Registers", items, indices=shown)]

    def frame(at: int, tested: int, applied: bool) -> Frame:
        step = program[at]
        outcome = f"{step.register} becomes {brief(registers[step.register])}"
        caption = f"“{lines[at]}”: {step.tested} is {brief(tested)}, "
        caption += f"so {outcome}." if applied else "so nothing changes."
        return Frame(caption, picture(at, step.register, "hot" if applied else "plain"))

    for at, step in enumerate(program):
        tested, applied = registers[step.tested], step.applies(registers)
        step.execute(registers)
        if record := registers[step.register] > peak[1]:
            peak = at + 1, registers[step.register]
        if at % stride == 0 or record:
            largest.append((at + 1, max(registers.values())))
        yield partial(frame, at, tested, applied)
    name = max(names, key=registers.__getitem__)
    if part == 1:
        caption = f"At the end {name} is the largest, with {brief(registers[name])}."
        yield Frame(caption, picture(len(program), name, "gold"), registers[name])
    else:
        caption = f"The highest value ever held is {brief(peak[1])}, after instruction {peak[0]:,}."
        yield Frame(caption, picture(len(program), name, "plain"), peak[1])
