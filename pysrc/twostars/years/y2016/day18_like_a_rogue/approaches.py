from twostars.lib.cycles import orbit
from twostars.progress import counted
from twostars.spec import Approach

from .meta import TILES

TRAPPING = {"^^.", ".^^", "^..", "..^"}


def below(walled: str) -> str:
    """The next row, given one with a tile beyond each end."""
    return "".join(".^"[walled[at : at + 3] in TRAPPING] for at in range(len(walled) - 2))


def tile_by_tile(first: str, *, rows: int) -> int:
    TILES.check(rows * len(first))
    return sum(row.count(".") for row in counted(orbit(first, lambda r: below(f".{r}.")), rows))


def big_integer(first: str, *, rows: int) -> int:
    TILES.check(rows * len(first))
    room, start = (1 << len(first)) - 1, int(first.replace(".", "0").replace("^", "1"), 2)
    traps = counted(orbit(start, lambda row: (row << 1 ^ row >> 1) & room), rows)
    return rows * len(first) - sum(map(int.bit_count, traps))


APPROACHES = (
    Approach(
        "tile-by-tile",
        "Tile by tile",
        "O(rows × width)",
        "Looks up the three tiles above each one.",
        tile_by_tile,
        tile_by_tile,
    ),
    Approach(
        "big-integer",
        "A row as one integer",
        "O(rows × width / 30)",
        "Shifts a Python integer both ways, for a whole row at once.",
        big_integer,
        big_integer,
    ),
)
