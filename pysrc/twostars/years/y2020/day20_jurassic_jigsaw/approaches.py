"""Three ways to find each tile's place."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, product

from twostars.errors import Unsuited
from twostars.lib.idioms import agreed
from twostars.limits import Limit
from twostars.progress import share, tracked
from twostars.spec import Approach, Part

from .assembly import Rows, Tiles, edges, side_of, turned
from .monsters import SHAPE, sighted
from .solution import NO_FIT, SEVERAL, corner_product, stitched

Layout = list[tuple[int, Rows]]  # in reading order
BRANCHES = Limit(20_000, "From one first tile, this approach follows at most {} branches.")


def fits(rows: Rows, laid: Layout, side: int) -> bool:
    """Whether a tile matches those above and to the left of the next place."""
    if len(laid) >= side and laid[-side][1][-1] != rows[0]:
        return False
    return len(laid) % side == 0 or all(a[-1] == b[0] for a, b in zip(laid[-1][1], rows))


def try_everything(tiles: Tiles) -> Iterator[Layout]:
    side = side_of(tiles)
    pieces = [(tile, turned(rows, turn)) for tile, rows in tiles.items() for turn in range(8)]
    for first in tracked(pieces):
        partial, branches = [[first]], 0
        while partial:
            laid = partial.pop()
            if len(laid) == len(tiles):
                yield laid
                continue
            used = {tile for tile, _ in laid}
            more = [[*laid, p] for p in pieces if p[0] not in used and fits(p[1], laid, side)]
            partial += more
            branches += len(more)
            if branches > BRANCHES.most:
                raise BRANCHES.error()


def by_neighbours(tiles: Tiles) -> Iterator[Layout]:
    """Compares every pair of tiles, then grows the picture from one with two neighbours."""
    side = side_of(tiles)
    rims = {tile: {e for t in (0, 3) for e in edges(turned(tiles[tile], t))} for tile in tiles}
    near = {a: [b for b in tiles if a != b and rims[a] & rims[b]] for a in tracked(tiles)}
    unsuited = Unsuited("Counting neighbours needs each edge to fit in just one way.")
    corners = [tile for tile in tiles if len(near[tile]) == 2]
    if sum(map(len, near.values())) != 4 * side * (side - 1) or len(corners) != 4:
        raise unsuited
    if any(len(rim) < 8 for rim in rims.values()):
        raise unsuited
    shared = set().union(*(rims[tile] for tile in near[corners[0]]))
    turns = (turned(tiles[corners[0]], turn) for turn in range(8))
    laid = [(corners[0], rows) for rows in turns if shared.issuperset(edges(rows)[1:3])][:1]
    while 0 < len(laid) < len(tiles):
        beside, used = laid[-1 if len(laid) % side else -side][0], dict(laid)
        pieces = ((t, turned(tiles[t], turn)) for t, turn in product(near[beside], range(8)))
        if len(more := [p for p in pieces if p[0] not in used and fits(p[1], laid, side)]) != 1:
            break
        laid += more
    if len(laid) < len(tiles):
        raise unsuited
    yield laid


def sightings(rows: Rows) -> Iterator[list[tuple[int, int]]]:
    """The cells of each monster, found by trying every place in reading order."""
    for y, x in product(range(len(rows) - 2), range(len(rows) - 19)):
        if all(rows[y + dy][x + dx] == "#" for dx, dy in SHAPE):
            yield [(x + dx, y + dy) for dx, dy in SHAPE]


def roughness(picture: Rows) -> int:
    turns = (turned(picture, turn) for turn in range(8) if picture)
    covered = {0, *(len(set(chain(*sightings(rows)))) for rows in turns)}
    return "".join(picture).count("#") - sighted(covered)


def _parts(layouts: Callable[[Tiles], Iterable[Layout]]) -> tuple[Part, Part]:
    def part1(tiles: Tiles) -> int:
        products = (corner_product([tile for tile, _ in laid]) for laid in layouts(tiles))
        return agreed(products, NO_FIT, SEVERAL)

    def part2(tiles: Tiles) -> int:
        pictures = (stitched([rows for _, rows in laid]) for laid in layouts(tiles))
        with share(0, 0.9):
            return agreed(map(roughness, pictures), NO_FIT, SEVERAL)

    return part1, part2


APPROACHES = (
    Approach(
        "try-everything",
        "Try every tile",
        "O(tiles³) when edges are unique",
        "Tries every tile, every way round, in each place, and backs out of dead ends.",
        *_parts(try_everything),
    ),
    Approach(
        "neighbours",
        "Counting neighbours",
        "O(tiles²)",
        "Compares all pairs of tiles. Corners have two neighbours, and the rest grows from one.",
        *_parts(by_neighbours),
    ),
)
