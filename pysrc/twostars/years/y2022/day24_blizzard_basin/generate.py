"""A wide valley that can be crossed, with no blizzard blowing toward a gap."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry

from .solution import part2


def generate(rng: Random, size: int, rare: bool) -> str:
    height, calm = size // 6 + 4, 0.45 if size >= 60 else 2

    def tile(x: int) -> str:
        winds = "<>" if x in (0, size - 1) else "<>^v"
        return rng.choices("." + winds, [calm, *[4 / len(winds)] * len(winds)])[0]

    def wall(gap: int) -> str:
        return ("#" * (1 + (rng.randrange(size) if rare else gap)) + ".").ljust(size + 2, "#")

    def valley() -> Grid:
        rows = [f"#{''.join(map(tile, range(size)))}#" for _ in range(height)]
        return Grid([wall(0), *rows, wall(size - 1)])

    return lines(retry(valley, part2).rows())


def rarity(valley: Grid) -> str | None:
    columns = valley.columns()
    if columns[1][0] != "." or columns[-2][-1] != ".":
        return "a gap that is not in its corner"
    if {"^", "v"} & set(columns[1] + columns[-2]):
        return "a blizzard that blows toward a gap"
    return "a valley over 150 wide or 35 deep" if valley.width > 152 or valley.height > 37 else None
