"""Rectangular loops that cross but never overlap, and an odd number of carts that end as one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from random import Random

from twostars.errors import PuzzleError
from twostars.making import lines
from twostars.progress import listening

from .solution import part1, part2
from .tracks import Mine, loose_ends

Map = list[list[str]]


def generate(rng: Random, size: int, rare: bool) -> str:
    while True:
        cells = _loops(rng, size)
        if not all("".join(row).strip() for row in cells):
            continue
        for _ in range(3):
            rows = _with_carts(rng, cells, 3 + 2 * max(size // 21, size * size // 3_200, rare))
            with suppress(PuzzleError), listening(None):
                part1(Mine(rows), blank_rows=None)
                part2(Mine(rows), blank_rows=None)
                return lines(row.rstrip() if rare else row for row in rows)


def _loops(rng: Random, size: int) -> Map:
    cells = [[" "] * size for _ in range(size)]
    laid, wanted, longest = 0, max(2, size * 2 // 3, size * size // 225), min(size - 1, 100)
    for _ in range(40 * wanted):
        width, height = (rng.randint(2 if size < 20 else 4, longest) for _ in "xy")
        left, top = rng.randrange(size - width), rng.randrange(size - height)
        if laid < 2:  # the first two reach the map's four edges
            left, top = laid * (size - 1 - width), laid * (size - 1 - height)
        laid += _lay(cells, left, top, left + width, top + height)
        if laid == wanted:
            break
    return cells


def _lay(cells: Map, left: int, top: int, right: int, bottom: int) -> bool:
    corners = {(left, top): "/", (right, top): "\\", (left, bottom): "\\", (right, bottom): "/"}
    across, upright = range(left + 1, right), range(top + 1, bottom)
    if (
        any(cells[y][x] != " " for x, y in corners)
        or any("".join(cells[y][left:right]).strip(" |") for y in (top, bottom))
        or any(cells[y][x] not in " -" for x in (left, right) for y in upright)
    ):
        return False
    pieces = corners | {(x, y): "-" for y in (top, bottom) for x in across}
    pieces |= {(x, y): "|" for x in (left, right) for y in upright}
    for (x, y), piece in pieces.items():
        cells[y][x] = piece if cells[y][x] == " " else "+"
    return True


def _with_carts(rng: Random, cells: Map, count: int) -> list[str]:
    size, flat = len(cells), [piece for row in cells for piece in row]
    straights = [at for at, piece in enumerate(flat) if piece in "-|"]
    for at in rng.sample(straights, min(count, len(straights))):
        flat[at] = rng.choice("<>" if flat[at] == "-" else "^v")
    return ["".join(flat[start : start + size]) for start in range(0, size * size, size)]


def rarity(mine: Mine) -> str | None:
    carts = sum(map("".join(mine.rows).count, "^>v<"))
    if loose_ends(mine.rows):
        return "track with a loose end"
    if not all(row.strip() for row in mine.rows):
        return "an empty row between loops"
    if carts % 2 == 0:
        return "an even number of carts"
    return "a single cart" if carts == 1 else None


def shrinks(text: str) -> Iterator[str]:
    """Without a loop, without two carts, or without a row or a column of plain track."""
    rows = text.splitlines()
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    for y, row in enumerate(rows):
        for corners in re.finditer(r"/[-+<>]*\\", row):
            yield _written(_without_loop(rows, corners.start(), corners.end() - 1, y))
    carts = [found.start() for found in re.finditer("[>v<^]", text)]
    for pair in islice(combinations(carts, 2), 200):
        cells = list(text)
        for at in pair:
            cells[at] = "-" if text[at] in "<>" else "|"
        yield "".join(cells)
    for y, row in enumerate(rows):
        if not row.strip("| "):
            yield _written(rows[:y] + rows[y + 1 :])
    for x, column in enumerate(zip(*rows)):
        if not "".join(column).strip("- "):
            yield _written([row[:x] + row[x + 1 :] for row in rows])


def _without_loop(rows: list[str], left: int, right: int, top: int) -> list[str]:
    cells = list(map(list, rows))
    bottom = next((y for y in range(top + 1, len(rows)) if rows[y][left] not in "|+^v"), top)
    for y in range(top, bottom + 1):
        for x in range(left, right + 1) if y in (top, bottom) else (left, right):
            cells[y][x] = " " if rows[y][x] != "+" else "|" if y in (top, bottom) else "-"
    return list(map("".join, cells))


def _written(rows: list[str]) -> str:
    """With no empty margin, on which scripts and the parser could disagree."""
    rows = [row for row in rows if row.strip()]
    indent = min((len(row) - len(row.lstrip()) for row in rows), default=0)
    return lines(row[indent:] for row in rows)
