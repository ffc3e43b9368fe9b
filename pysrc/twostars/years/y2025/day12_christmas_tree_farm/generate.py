"""Regions with a box for every present, or a few cells too small. Rare ones lie in between."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry

from .solution import Farm, bounds

AREAS = (5, 6, 7, 7, 7, 7)


def generate(rng: Random, size: int, rare: bool) -> str:
    areas = rng.sample(AREAS, len(AREAS))
    rows: list[str] = []
    for index, area in enumerate(areas):
        rows += [f"{index}:", *_shape(rng, area).rows(), ""]
    sides = (4, 6) if rare else (35, 50) if size > 30 else (3, 6 + size // 2)
    for _ in range(size):
        width, length = rng.randint(*sides), rng.randint(*sides)
        counts = [0] * len(areas)
        if not rare and rng.random() < 0.53:
            for _ in range(max(1, (width // 3) * (length // 3) - rng.randint(0, 1))):
                counts[rng.randrange(len(areas))] += 1
        else:
            free = width * length - rare * rng.randint(7, 12)
            while free >= 0:
                shape = rng.randrange(len(areas))
                counts[shape] += 1
                free -= areas[shape]
        rows.append(f"{width}x{length}: {' '.join(map(str, counts))}")
    return lines(rows)


def rarity(farm: Farm) -> str | None:
    if [(shape.width, shape.height) for shape in farm.shapes] != [(3, 3)] * len(AREAS):
        return "other than six shapes of 3 × 3"
    return "a region that only real packing can settle" if "open" in bounds(farm) else None


def _shape(rng: Random, area: int) -> Grid:
    """In one piece, and touching each side of its box."""
    blank = Grid.filled(3, 3)

    def grown() -> Grid:
        cells = [rng.choice(blank.cells())]
        while len(cells) < area:
            cells.append(rng.choice([n for c in cells for n in blank.around(c) if n not in cells]))
        return blank.painted({"#": cells})

    return retry(grown, lambda shape: "..." not in shape.rows() + shape.columns())
