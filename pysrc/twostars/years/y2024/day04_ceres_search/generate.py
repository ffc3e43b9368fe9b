"""Random letters, thickly overwritten with words and crosses."""

from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import EIGHT
from twostars.making import lines

from .solution import ENDS


def generate(rng: Random, size: int, rare: bool) -> str:
    width = size + 2 * rare
    rows = [rng.choices("XMAS", k=width) for _ in range(size)]
    for _ in range(size * size // 5):
        x, y = rng.randrange(1, width - 1), rng.randrange(1, size - 1)
        dx, dy = rng.choice(EIGHT)
        if rng.random() < 0.3:
            rows[y][x] = "A"
            rows[y - 1][x - 1], rows[y + 1][x + 1] = list(rng.choice(ENDS))
            rows[y - 1][x + 1], rows[y + 1][x - 1] = list(rng.choice(ENDS))
        elif 0 <= x + 2 * dx < width and 0 <= y + 2 * dy < size:
            for place, letter in enumerate("XMAS", -1):
                rows[y + place * dy][x + place * dx] = letter
    return lines(map("".join, rows))


def rarity(letters: Grid) -> str | None:
    if "." in letters:
        return "a dot among the letters"
    return None if letters.width == letters.height else "a grid that is not square"
