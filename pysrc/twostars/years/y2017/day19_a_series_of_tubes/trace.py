"""The packet, from corner to corner, and the letters that it has seen."""

from twostars.frames import Frame, Legend, Panel, Trace, cells, grid, window
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import BLANK, part1, part2, route

WHOLE, CLOSE, FRAMES = 202, (31, 19), 70
LINES: Legend = dict.fromkeys("|-+╰╭╮╯", ("line", "plain"))
BENDS: dict[tuple[int, ...], str] = {(0, 1): "╰", (1, 2): "╭", (2, 3): "╮", (0, 3): "╯"}
MAP: Legend = {".": ("still to come", "dim"), "o": ("travelled", "blue"), "*": ("letter", "gold")}
FAINT = {code: "*" if chr(code).isalpha() else "." for code in range(33, 127)}


def trace(diagram: Grid, part: int) -> Trace:
    way, answer = route(diagram), part1(diagram) if part == 1 else part2(diagram)
    found = [steps for steps, cell in enumerate(way, 1) if diagram[cell].isalpha()]
    corners = [steps for steps, cell in enumerate(way, 1) if diagram[cell] == "+"]
    faint = diagram.with_cells(diagram.translate(FAINT))
    legend: Legend = {**LINES, **{diagram[way[n - 1]]: ("letter", "gold") for n in found}}

    bends = {cell: _bend(diagram, cell) for cell in diagram.cells("+")}
    lines = diagram.with_cells("".join(bends.get(at, mark) for at, mark in enumerate(diagram)))

    def picture(steps: int) -> list[Panel]:
        x, y = diagram.point(way[steps - 1])

        def view(title: str, area: Grid, key: Legend, across: int, down: int) -> Panel:
            xs, ys = window(area.width, x, across), window(area.height, y, down)
            rows = [row[xs.start : xs.stop] for row in area.rows()[ys.start : ys.stop]]
            return grid(title, rows, key, lit=[(x - xs[0], y - ys[0])], letters=area is lines)

        travelled = faint.painted({"o": (cell for cell in way[:steps] if faint[cell] == ".")})
        seen = [diagram[way[n - 1]] for n in found if n <= steps][-30:]
        panels = [view("The diagram", travelled, MAP, WHOLE, WHOLE)]
        panels.append(view("Round the packet", lines, legend, *CLOSE))
        return [*panels, cells("Letters seen", seen)] if seen else panels

    for steps in sorted({1, *found[:30], *corners[:10], *corners[:: 1 + len(corners) // FRAMES]}):
        mark = diagram[way[steps - 1]]
        event = {"|": "comes in", "+": "turns a corner"}.get(mark, f"passes {mark}")
        yield Frame(f"After {plural(steps, 'step')}, the packet {event}.", picture(steps))
    yield Frame(f"The line ends after {plural(len(way), 'step')}.", picture(len(way)), answer)


def _bend(diagram: Grid, cell: Cell) -> str:
    drawn = (side for side, step in enumerate(diagram.sides) if diagram[cell + step] not in BLANK)
    return BENDS.get(tuple(drawn), "+")
