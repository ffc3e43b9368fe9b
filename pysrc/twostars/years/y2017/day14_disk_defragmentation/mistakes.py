from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import disk_of, hashes, part1, regions


@mistake(part=1)
def newline_is_hashed(key: str, *, rows: int) -> int:
    """You get this if the newline at the end of the file stays on the key."""
    return part1(key + "\n", rows=rows)


@mistake(part=2)
def corners_join(key: str, *, rows: int) -> int:
    """You get this if squares that touch at a corner are in one region."""
    disk = disk_of(hashes(key, rows))
    return sum(1 for _ in regions(disk, disk.eight))


@mistake(part=2)
def leading_zeros_are_lost(key: str, *, rows: int) -> int:
    """You get this if a row loses its leading zeros, which moves it to the left."""
    disk = Grid(f"{number:0<128b}" for number in hashes(key, rows))
    return sum(1 for _ in regions(disk, disk.sides))
