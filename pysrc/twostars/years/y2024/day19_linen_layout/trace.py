"""Each design in its colours, with the ways to make every beginning of it."""

from functools import partial

from twostars.frames import Item, Legend, Panel, Trace, cells, grid
from twostars.frames.ledgers import Ledger
from twostars.words import brief, clipped, plural

from .solution import Onsen, arrangements

LEGEND: Legend = {
    "w": ("white", "white"),
    "u": ("blue", "blue"),
    "b": ("black", "black"),
    "r": ("red", "bad"),
    "g": ("green", "green"),
}
SHOWN = 60  # stripes


def trace(onsen: Onsen, part: int) -> Trace:
    ledger, total = Ledger("Designs", "Design", "Ways", "Total"), 0
    towels = set(onsen.towels)
    for design, ways in zip(onsen.designs, arrangements(onsen)):
        total += ways[-1] if part == 2 else ways[-1] > 0
        outcome = f"can be made in {plural(ways[-1], 'way')}" if ways[-1] else "cannot be made"
        row: list[Item] = [clipped(design, 16), (brief(ways[-1]), "good" if ways[-1] else "bad")]
        details = partial(_fits, design[-SHOWN:], towels), partial(_counts, design, ways)
        yield ledger.step(f"“{clipped(design)}” {outcome}.", [*row, brief(total)], *details)
    noun = "possible design" if part == 1 else "arrangement"
    yield ledger.end(f"That makes {plural(total, noun)} in all.", total)


def _fits(design: str, towels: set[str]) -> Panel:
    """The design, and under it each towel where it fits."""
    rows: list[str] = []
    for start in range(len(design)):
        for end in range(start + 1, len(design) + 1):
            if design[start:end] in towels:
                free = next((at for at, row in enumerate(rows) if len(row) < start), len(rows))
                rows += [""] * (free == len(rows))
                rows[free] = rows[free].ljust(start) + design[start:end]
    spaced = [line.ljust(len(design)) for row in [design, *rows[:12]] for line in (row, "")]
    return grid("The design, over towels that fit it", spaced[:-1], LEGEND)


def _counts(design: str, ways: list[int]) -> Panel:
    items: list[Item] = [(brief(count), "plain" if count else "dim") for count in ways[1:][-6:]]
    return cells("Ways to make it up to each of its last stripes", items, indices=design[-6:])
