"""Sporifica Virus: number the states so that each is the turn to make, and count round them."""

from twostars.kernel import Memory
from twostars.progress import chunks
from twostars.text import Text

from .cluster import Cluster


def parse(text: Text) -> list[str]:
    rows = text.rows(".#")
    if len(rows) % 2 == 0 or len(rows[0]) % 2 == 0:
        size = f"{len(rows[0]):,} by {len(rows):,}"
        raise text.error(-1, f"A map of {size} has no middle to start in: both must be odd.")
    return rows


def part1(rows: list[str], *, bursts: int) -> int:
    return infections(rows, bursts, evolved=False)


def part2(rows: list[str], *, bursts: int) -> int:
    return infections(rows, bursts, evolved=True)


def infections(rows: list[str], bursts: int, evolved: bool) -> int:
    with Memory() as memory:
        cluster = Cluster(memory, rows, bursts, evolved)
        for low, high in chunks(bursts):
            cluster.run(high - low)
        return cluster.infections
