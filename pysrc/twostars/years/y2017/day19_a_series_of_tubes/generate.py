"""One line that crosses itself, on every other row and column, and ends at a letter."""

from itertools import pairwise
from random import Random
from string import ascii_uppercase

from twostars.lib.grids import Cell, Grid
from twostars.making import lines, retry

from .solution import BLANK, route


def generate(rng: Random, size: int, rare: bool) -> str:
    page = Grid.filled(size | 1, size | 1, " ")
    cells = retry(lambda: _wander(rng, page), lambda cells: len(cells) > min(size, 40) * size / 5)
    marks = {at: "-" if abs(after - at) == 1 else "|" for at, after in pairwise(cells)}
    corners = [b for a, b, c in zip(cells, cells[1:], cells[2:]) if b - a != c - b]
    marks |= dict.fromkeys(corners, "+")
    spots = cells[2:-1:2] + corners * rare
    count = min(rng.randint(8, 9), len(spots) // 4)
    marks |= zip([*rng.sample(spots, count), cells[-1]], rng.sample(ascii_uppercase, count + 1))
    return lines(page.with_cells("".join(marks.get(at, " ") for at in range(len(page)))).rows())


def rarity(diagram: Grid) -> str | None:
    cells = route(diagram)
    drawn = set(cells)
    if not diagram[cells[-1]].isalpha():
        return "a line that does not end at a letter"
    if any(b - a != c - b for a, b, c in zip(cells, cells[1:], cells[2:]) if diagram[b] != "+"):
        return "a letter on a corner"
    if any(row[0] not in BLANK for row in diagram.rows()):
        return "a line along the left edge"
    for at in [*diagram.cells("+"), cells[-1]]:
        if sum(diagram[at + step] not in BLANK for step in diagram.sides) > 1 + (at != cells[-1]):
            return "a corner or an end that touches another line"
    return None if len(drawn) == len(diagram.cells("|-+" + ascii_uppercase)) else "a loose line"


def _wander(rng: Random, page: Grid) -> list[Cell]:
    """Run after run, each to a free point of the lattice. From a dead end it backs up."""
    side = page.width
    lattice = {page.cell((x, y)) for x in range(1, side, 2) for y in range(1, side, 2)}
    start = page.cell((rng.randrange(1, side, 2), 0))
    cells, used = [start, start + page.stride], {start + page.stride}
    starts: list[tuple[int, set[Cell]]] = []  # of each run, with the cells that it added
    bends = set(used)
    for _ in range(side * side):
        if len(cells) > 0.42 * side * side:
            break
        at, last = cells[-1], cells[-1] - cells[-2]
        aside = 1 if abs(last) > 1 else page.stride
        runs = []
        for step in (aside, -aside) if starts else (last,):
            for end in range(at + 2 * step, at + (side // 2 + 3) * step, 2 * step):
                if end not in lattice or end in bends:
                    break
                if end not in used:
                    runs.append(range(at + step, end + step, step))
        if runs:
            run = min(rng.choices(runs, k=2), key=len)
            starts.append((len(cells), set(run) - used))
            cells += run
            used.update(run)
            bends.add(run[-1])
            continue
        back = rng.randint(1, 12)
        while back and starts:
            length, added = starts.pop()
            bends.remove(cells[-1])
            del cells[length:]
            used -= added
            back -= 1
    return cells
