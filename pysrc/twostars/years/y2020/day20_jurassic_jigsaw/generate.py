"""Draws a sea with monsters, cuts it into tiles with edges of their own, and shuffles them."""

from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from twostars.errors import PuzzleError
from twostars.lib.bitboard import indices
from twostars.text import Paste

from .assembly import Rows, Tiles, assemblies, edges, turned
from .monsters import MARGIN, SHAPE, monster_cells
from .solution import parse, picture


def generate(rng: Random, size: int, rare: bool) -> str:
    side = isqrt(size)
    width = 10 if side <= 12 else 16  # ten cells spell too few different edges for more tiles
    inner, sea = width - 2, _sea(rng, side * (width - 2), rare)
    across, down = _seams(rng, side, width)
    ids = rng.sample(range(1009, 4000 if side <= 12 else 10_000), side * side)
    tiles = []
    for y, x in product(range(side), repeat=2):
        body = [row[x * inner : (x + 1) * inner] for row in sea[y * inner : (y + 1) * inner]]
        rows = map("".join, zip(down[x, y][1:], body, down[x + 1, y][1:]))
        tiles.append(turned([across[x, y], *rows, across[x, y + 1]], rng.randrange(8)))
    rng.shuffle(tiles)
    return _written(dict(zip(ids, tiles)))


def _sea(rng: Random, width: int, overlapping: bool) -> Rows:
    """Monsters in boxes of their own. Any that chance adds is rubbed out."""
    sea = [rng.choices(".#", (3, 1), k=width) for _ in range(width)]
    boxes: set[tuple[int, int]] = set()
    monsters: set[tuple[int, int]] = set()
    for _ in range(rng.randint(1 + width**2 // 300, 2 + width**2 // 150)):
        x, y = rng.randrange(width - 19), rng.randrange(width - 2)
        if boxes.isdisjoint(box := list(product(range(x, x + 20), range(y, y + 3)))):
            boxes.update(box)
            for shift in (0, 1) if overlapping and x else (0,):
                monsters |= {(x + dx - shift, y + dy) for dx, dy in SHAPE}
    for x, y in monsters:
        sea[y][x] = "#"
    for cells in monster_cells(list(map("".join, sea))):
        for bit in indices(cells):
            y, x = divmod(bit, width + MARGIN)
            sea[y][x] = "#" if (x, y) in monsters else "."
    rows = list(map("".join, sea))
    return _sea(rng, width, overlapping) if any(monster_cells(rows)[1:]) else rows


def _seams(rng: Random, side: int, width: int) -> list[dict[tuple[int, int], str]]:
    """The edges that run right and down from each junction: all different, even when reversed."""
    cells = str.maketrans("01", ".#")
    junctions = {point: rng.choice(".#") for point in product(range(side + 1), repeat=2)}
    seams: list[dict[tuple[int, int], str]] = [{}, {}]
    used = set()
    for (x, y), way in product(junctions, (0, 1)):
        if end := junctions.get((x + 1 - way, y + way)):
            for _ in range(200):
                middle = f"{rng.getrandbits(width - 2):0{width - 2}b}".translate(cells)
                if (edge := junctions[x, y] + middle + end) not in used and edge != edge[::-1]:
                    break
            else:
                return _seams(rng, side, width)  # these junctions have used up one kind of edge
            used |= {edge, edge[::-1]}
            seams[way][x, y] = edge
    return seams


def _written(tiles: Tiles) -> str:
    return "".join(f"Tile {tile}:\n" + "\n".join(rows) + "\n\n" for tile, rows in tiles.items())


def rarity(tiles: Tiles) -> str | None:
    if any(len(rows) != 10 for rows in tiles.values()):
        return "tiles that are not 10 cells wide"
    if not all(1000 <= tile <= 9999 for tile in tiles):
        return "an id that does not have four digits"
    rims, side = [edge for rows in tiles.values() for edge in edges(rows)], isqrt(len(tiles))
    if len({*rims, *(edge[::-1] for edge in rims)}) != 4 * side * (side + 1):
        return "an edge that fits in more than one way"
    try:
        laid = next(assemblies(tiles))
    except (PuzzleError, StopIteration):
        return "tiles that do not fit together"
    sightings = [cells.bit_count() for cells in monster_cells(picture(tiles, laid)) if cells]
    if len(sightings) != 1:
        return "monsters in several orientations" if sightings else "a picture with no monster"
    return "monsters that overlap" if sightings[0] % len(SHAPE) else None


def shrinks(text: str) -> Iterator[str]:
    """Smaller squares out of the assembled picture, then tiles with an empty inside."""
    try:
        tiles = parse(Paste(text).text("lower"))
        laid = next(assemblies(tiles))
    except (PuzzleError, StopIteration):
        return
    side = isqrt(len(laid))
    for smaller in range(2, side):
        for top, left in product(range(side - smaller + 1), repeat=2):
            places = product(range(top, top + smaller), range(left, left + smaller))
            kept = {laid[y * side + x].tile for y, x in places}
            yield _written({tile: rows for tile, rows in tiles.items() if tile in kept})
    for tile, (first, *body, last) in tiles.items() if len(tiles[laid[0].tile]) > 2 else ():
        emptied = [row[0] + "." * (len(row) - 2) + row[-1] for row in body]
        if emptied != body:
            yield _written(tiles | {tile: [first, *emptied, last]})
