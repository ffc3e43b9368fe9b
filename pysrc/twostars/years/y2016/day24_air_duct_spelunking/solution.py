"""Air Duct Spelunking: only the distances between the numbered points matter."""

from twostars.errors import NoAnswer
from twostars.lib.bitboard import from_rows
from twostars.lib.grids import Cell, Grid
from twostars.progress import report
from twostars.text import Text

from .meta import CELLS

DIGITS = "0123456789"
Tour = tuple[int, tuple[int, ...]]  # its steps, and its points in order


def parse(text: Text) -> Grid:
    ducts = text.grid("#.123456789", once="0")
    if twice := next((digit for digit in DIGITS if ducts.count(digit) > 1), None):
        text.grid("#." + DIGITS, once=twice)  # refuses, with the line of the second
    CELLS.check(ducts.width * ducts.height)
    return ducts


def part1(ducts: Grid) -> int:
    return best_tour(distances(ducts), home=False)[0]


def part2(ducts: Grid) -> int:
    return best_tour(distances(ducts), home=True)[0]


def points(ducts: Grid) -> list[Cell]:
    return [ducts.index(digit) for digit in DIGITS if digit in ducts]


def distances(ducts: Grid) -> list[list[int]]:
    """Between all the points. The flood is an integer with a bit for each square."""
    cells, stride = points(ducts), ducts.stride
    floor = from_rows([ducts], "." + DIGITS, len(ducts))
    table = [[0] * len(cells) for _ in cells]
    for a, start in enumerate(cells):
        wanted = sum(1 << cell for cell in cells[a + 1 :])
        front, dry, steps = 1 << start, floor ^ 1 << start, 0
        while wanted:
            front = (front << 1 | front >> 1 | front << stride | front >> stride) & dry
            dry ^= front
            steps += 1
            if not front:
                raise NoAnswer(f"Point {ducts[wanted.bit_length() - 1]} cannot be reached from 0.")
            while found := front & wanted:
                cell = found.bit_length() - 1
                b = cells.index(cell)
                table[a][b] = table[b][a] = steps
                wanted ^= 1 << cell
            if not steps % 256:
                report(a * len(ducts) + steps, len(cells) * len(ducts))
    return table


def best_tour(table: list[list[int]], home: bool) -> Tour:
    """Of the ways through one set of points that end at the same one, only the best is kept."""
    tours: dict[tuple[int, int], Tour] = {(1, 0): (0, (0,))}
    for _ in table[1:]:
        longer: dict[tuple[int, int], Tour] = {}
        for (visited, at), (steps, order) in tours.items():
            for point, distance in enumerate(table[at]):
                if not visited >> point & 1:
                    key, tour = (visited | 1 << point, point), (steps + distance, (*order, point))
                    longer[key] = min(tour, longer.get(key, tour))
        tours = longer
    if home:
        return min((steps + table[order[-1]][0], (*order, 0)) for steps, order in tours.values())
    return min(tours.values())
