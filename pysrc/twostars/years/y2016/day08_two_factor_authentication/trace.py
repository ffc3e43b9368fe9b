"""The screen after each instruction, with the pixels that it touched."""

from functools import partial

from twostars.frames import Frame, Legend, Trace, grid
from twostars.words import clipped, plural

from .solution import RECT, ROW, Instruction, Screen, lit, part2, screens

LEGEND: Legend = {
    ".": ("off", "empty"),
    "#": ("on", "blue"),
    "@": ("just lit or moved", "hot"),
    ":": ("moved, and off", "dim"),
}
DONE: Legend = {".": ("off", "empty"), "#": ("on", "gold")}


def trace(program: list[Instruction], part: int, *, width: int, height: int) -> Trace:
    for instruction, screen in zip(program, screens(program, width, height)):
        yield partial(_frame, instruction, screen)
    panels = [grid("The screen", map("".join, screen), DONE)]
    if part == 1:
        yield Frame(f"The screen ends with {plural(lit(screen), 'pixel')} on.", panels, lit(screen))
    else:
        code = part2(program, width=width, height=height)
        yield Frame(f"The screen spells {code.value}.", panels, code)


def _frame(instruction: Instruction, screen: Screen) -> Frame:
    kind, a, b = instruction

    def shown(x: int, y: int, pixel: str) -> str:
        touched = (x < a and y < b) if kind == RECT else a == (y if kind == ROW else x)
        return ("@" if pixel == "#" else ":") if touched else pixel

    rows = ("".join(shown(x, y, p) for x, p in enumerate(row)) for y, row in enumerate(screen))
    caption = f"“{clipped(str(instruction), 40)}” leaves {plural(lit(screen), 'pixel')} on."
    return Frame(caption, [grid("The screen", rows, LEGEND)])
