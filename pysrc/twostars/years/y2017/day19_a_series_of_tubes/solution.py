"""A Series of Tubes: go straight on, over every crossing, and turn only where the line does."""

from string import ascii_uppercase

from twostars.errors import NoAnswer
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.text import Text

from .meta import CELLS

BLANK = " " + OUTSIDE


def parse(text: Text) -> Grid:
    for index in range(len(text)):
        text[index : index + 1].characters("|-+ " + ascii_uppercase)
    if text.lines[0].strip() != "|":
        raise text.expected(0, "a single “|”, where the line comes in")
    width = max(map(len, text.lines))
    CELLS.check(width * len(text))
    diagram = Grid(line.ljust(width) for line in text.lines)
    if diagram[diagram.index("|") + diagram.stride] in BLANK:
        raise text.error(0, "Nothing lies below the “|”. Were the spaces before it lost?")
    return diagram


def part1(diagram: Grid) -> str:
    if letters := "".join(diagram[cell] for cell in route(diagram) if diagram[cell].isalpha()):
        return letters
    raise NoAnswer("The packet passes no letter.")


def part2(diagram: Grid) -> int:
    return len(route(diagram))


def route(diagram: Grid) -> list[Cell]:
    at, step, cells = diagram.index("|"), diagram.stride, []
    for _ in range(4 * len(diagram)):
        cells.append(at)
        if diagram[at] not in "|-" or diagram[at + step] in BLANK:
            step = onward(diagram, at, step)
        if not step:
            if not diagram[at].isalpha() and len(set(cells)) < len(diagram.cells("|-+")):
                raise NoAnswer(f"The line breaks off at {where(diagram, at)}. Is the paste whole?")
            return cells
        at += step
    raise NoAnswer("The line runs in a circle.")


def onward(diagram: Grid, at: Cell, step: int) -> int:
    """The next step, or 0 at the end. A line that only passes by is no way on."""

    def leading(*steps: int) -> list[int]:
        return [s for s in steps if beyond_crossings(diagram, at, s) not in BLANK]

    aside = 1 if abs(step) > 1 else diagram.stride
    ways = leading(step) or ([] if diagram[at] in "|-" else leading(aside, -aside))
    if len(ways) > 1:
        raise NoAnswer(f"The line forks at {where(diagram, at)}.")
    return sum(ways)


def beyond_crossings(diagram: Grid, at: Cell, step: int) -> str:
    across = "|" if abs(step) == 1 else "-"
    while diagram[at := at + step] == across:
        pass
    return diagram[at]


def where(diagram: Grid, cell: Cell) -> str:
    x, y = diagram.point(cell)
    return f"row {y + 1:,}, column {x + 1:,}"
