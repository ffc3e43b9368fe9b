"""RAM Run: the way is cut once touching bytes link the top or right edge to the bottom or left."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.grids import Cell, Grid
from twostars.lib.groups import Groups
from twostars.lib.points import Point
from twostars.lib.search import Step, breadth_first, first
from twostars.text import Text
from twostars.words import plural

NO_WAY = "The fallen bytes leave no way to the exit."
NEVER_CUT = "The exit can still be reached when all the bytes have fallen."


def parse(text: Text) -> list[Point]:
    return text.each("{x:natural},{y:natural}", Point)


def part1(falling: list[Point], *, side: int, fallen: int) -> int:
    return way_out(after(falling, side, fallen)).cost


def part2(falling: list[Point], *, side: int) -> str:
    return written(falling[cutting(falling, side)])


def written(byte: Point) -> str:
    return f"{byte.x},{byte.y}"


def landings(falling: list[Point], side: int) -> tuple[Grid, list[Cell]]:
    """The empty memory, and the cell of each byte."""
    farthest = max(falling, key=max)
    if max(farthest) >= side:
        raise NoAnswer(f"The byte {written(farthest)} is outside a memory of {side} by {side}.")
    memory = Grid.filled(side, side)
    return memory, list(map(memory.cell, falling))


def after(falling: list[Point], side: int, fallen: int) -> Grid:
    if fallen > len(falling):
        raise NoAnswer(f"The input lists {plural(len(falling), 'byte')}, but fallen is {fallen:,}.")
    memory, cells = landings(falling, side)
    return memory.painted({"#": cells[:fallen]})


def ends(memory: Grid) -> tuple[Cell, Cell]:
    return memory.cell((0, 0)), memory.cell((memory.width - 1, memory.height - 1))


def spread(memory: Grid) -> Iterator[Step[Cell]]:
    start, _ = ends(memory)
    return breadth_first(
        [start] if memory[start] == "." else [],
        lambda at: [at + step for step in memory.sides if memory[at + step] == "."],
    )


def way_out(memory: Grid) -> Step[Cell]:
    _, goal = ends(memory)
    return first(spread(memory), lambda at: at == goal, NO_WAY)


def cutting(falling: list[Point], side: int) -> int:
    """The index of the first byte that cuts the exit off."""
    memory, cells = landings(falling, side)
    upper, lower = len(memory), len(memory) + 1  # the edges on either hand of the way
    walls, corrupted = Groups(len(memory) + 2), set()
    for index, ((x, y), cell) in enumerate(zip(falling, cells)):
        corrupted.add(cell)
        for step in memory.eight:
            if cell + step in corrupted:
                walls.join(cell, cell + step)
        if y == 0 or x == side - 1:
            walls.join(cell, upper)
        if x == 0 or y == side - 1:
            walls.join(cell, lower)
        if walls.leader(upper) == walls.leader(lower):
            return index
    raise NoAnswer(NEVER_CUT)
