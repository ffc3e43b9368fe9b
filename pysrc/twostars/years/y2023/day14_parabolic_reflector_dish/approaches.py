from twostars.lib.bitboard import to_rows
from twostars.lib.cycles import orbit, until_repeat
from twostars.progress import chunks, counted, listening
from twostars.spec import Approach

from .meta import EVERY_SPIN
from .solution import Platform, course, twin

Rows = tuple[str, ...]


def drawn(platform: Platform) -> Rows:
    rocks, floor, width, height = platform
    return tuple(to_rows({".": floor, "O": rocks}, width, height, platform.stride, blank="#"))


def tilted_north(rows: Rows) -> Rows:
    cells = list(map(list, rows))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            at = y
            while mark == "O" and at and cells[at - 1][x] == ".":
                cells[at - 1][x], cells[at][x] = "O", "."
                at -= 1
    return tuple(map("".join, cells))


def spun(rows: Rows) -> Rows:
    for _ in range(4):
        rows = tuple(map("".join, zip(*reversed(tilted_north(rows)))))
    return rows


def load(rows: Rows) -> int:
    return sum(height * row.count("O") for height, row in enumerate(reversed(rows), 1))


def one_tilt(platform: Platform) -> int:
    return load(tilted_north(drawn(platform)))


def every_spin(platform: Platform, *, cycles: int) -> int:
    EVERY_SPIN.check(cycles)
    rows = drawn(platform)
    for low, high in chunks(cycles):
        for _ in range(low, high):
            rows = spun(rows)
    return load(rows)


def until_it_repeats(platform: Platform, *, cycles: int) -> int:
    with listening(None):
        length = len(course(platform, cycles)[0])  # only so that a race can tell how far to go
    history, cycle = until_repeat(counted(orbit(drawn(platform), spun), length))
    return load(history[twin(cycle, cycles)])


APPROACHES = (
    Approach(
        "every-spin",
        "Spin a billion times",
        "O(cycles × cells)",
        "Rolls each rock a cell at a time, through every one of the spin cycles.",
        part2=every_spin,
    ),
    Approach(
        "rock-by-rock",
        "Rock by rock, until it repeats",
        "O(spins × cells)",
        "Rolls each rock a cell at a time, and skips ahead once a layout comes again.",
        one_tilt,
        until_it_repeats,
    ),
)
