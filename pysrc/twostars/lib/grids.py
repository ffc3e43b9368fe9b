"""A rectangle of characters, kept as one string with a border.

A cell is an index into that string and a step is a number to add, which makes a search several
times quicker than with pairs, and lets a kernel take the grid as it is.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from twostars.lib.points import EIGHT, Point

Cell = int
OUTSIDE = "\n"  # what every cell just beyond an edge or a corner holds


class Grid(str):
    """`grid[cell]` is a character, and `find`, `count`, `in` and `encode` are those of `str`."""

    width: int
    height: int
    stride: int  # the step to the south
    sides: tuple[int, ...]  # the steps to the north, east, south and west
    eight: tuple[int, ...]  # those and the diagonal ones, clockwise from north

    def __new__(cls, rows: Iterable[Sequence[str]]) -> Self:
        """From rows of ASCII characters, all of one length."""
        lines = [row if isinstance(row, str) else "".join(row) for row in rows]
        width = len(lines[0])
        border = OUTSIDE * (width + 2)
        grid = super().__new__(cls, border + OUTSIDE.join(lines) + border + OUTSIDE)
        grid.width, grid.height, grid.stride = width, len(lines), width + 1
        grid.eight = tuple(map(grid.step, EIGHT))
        grid.sides = grid.eight[::2]
        return grid

    def __getnewargs__(self) -> tuple[list[str]]:  # type: ignore[override]
        return (self.rows(),)

    @classmethod
    def filled(cls, width: int, height: int, character: str = ".") -> Self:
        return cls([character * width] * height)

    def rows(self) -> list[str]:
        return self.strip(OUTSIDE).split(OUTSIDE)

    def columns(self) -> list[str]:
        return list(map("".join, zip(*self.rows())))

    def cells(self, characters: str | None = None) -> list[Cell]:
        """The cells that hold one of some characters, or else all, in reading order."""
        wanted = "." if characters is None else f"[{re.escape(characters)}]"
        return [found.start() for found in re.finditer(wanted, self)]

    def around(self, cell: Cell, but: str = "") -> list[Cell]:
        """The up to four neighbours that lie inside, `but` for those with these characters."""
        but += OUTSIDE
        return [cell + step for step in self.sides if self[cell + step] not in but]

    def counts_around(self, characters: str) -> list[int]:
        """For every cell, how many of its eight neighbours hold one of some characters."""
        marked = self.encode().translate(bytes(chr(code) in characters for code in range(256)))
        ones = int.from_bytes(marked, "little")  # a byte for each cell, so a shift moves them all
        total = sum(ones << 8 * step if step > 0 else ones >> -8 * step for step in self.eight)
        return list(total.to_bytes(len(self), "little"))

    def cell(self, point: tuple[int, int]) -> Cell:
        """Of a point that the grid `holds`. The top left is (0, 0)."""
        return (point[1] + 1) * self.stride + point[0] + 1

    def point(self, cell: Cell) -> Point:
        y, x = divmod(cell - 1, self.stride)
        return Point(x, y - 1)

    def step(self, direction: tuple[int, int]) -> int:
        """What to add to a cell. The border is one cell thick: check a longer step with `holds`."""
        return direction[1] * self.stride + direction[0]

    def holds(self, point: tuple[int, int]) -> bool:
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def painted(self, marks: Mapping[str, Iterable[Cell]]) -> "Grid":
        """A copy with each character written on its cells. A later one covers an earlier one."""
        canvas = bytearray(self.encode())
        for character, cells in marks.items():
            code = ord(character)
            for cell in cells:
                canvas[cell] = code
        return self.with_cells(canvas.decode())

    def with_cells(self, cells: str) -> "Grid":
        """A grid of this size from its whole string, as `replace` or a kernel leaves it."""
        return Grid(cells[at : at + self.width] for at in self._row_starts())

    def turned(self) -> "Grid":
        """A quarter turn clockwise."""
        return Grid(column[::-1] for column in self.columns())

    def orientations(self) -> list["Grid"]:
        """The four turns, then those of the mirror image. A symmetric grid repeats itself."""
        found = []
        for grid in (self, Grid(row[::-1] for row in self.rows())):
            for _ in range(4):
                found.append(grid)
                grid = grid.turned()
        return found

    def _row_starts(self) -> range:
        return range(self.cell((0, 0)), self.cell((0, self.height)), self.stride)
