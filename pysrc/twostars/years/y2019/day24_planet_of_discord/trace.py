"""The grid until it repeats; then the levels side by side, from the outermost in."""

from twostars.frames import Legend, Panel, Trace, grid, window
from twostars.frames.stories import evolution
from twostars.words import plural

from .solution import MIDDLE, Bugs, census, layouts, rating, spread

LEGEND: Legend = {
    ".": ("empty", "empty"),
    "#": ("a bug", "green"),
    "?": ("the next level", "violet"),
}


def trace(bugs: Bugs, part: int, *, minutes: int = 0) -> Trace:
    def caption(minute: int, bugs: Bugs) -> str:
        rated = f", rated {rating(bugs):,}" if part == 1 else ""
        return f"Minute {minute:,}: {plural(census(bugs), 'bug')}{rated}."

    if part == 1:
        history = layouts(bugs)
        answer, before = rating(history[-1]), history.index(history[-1])
        closing = f"Minute {len(history) - 1} repeats minute {before}. Its rating is {answer:,}."
        legend = {mark: LEGEND[mark] for mark in ".#"}
        return evolution(
            history,
            lambda bugs: [grid("Eris", _level(bugs, 0, ".#"[bugs[MIDDLE]]), legend)],
            caption,
            lambda _: (closing, answer),
        )
    return evolution(
        spread(bugs, minutes),
        lambda bugs: [_levels(bugs, minutes)],
        caption,
        lambda bugs: (f"The levels end with {plural(census(bugs), 'bug')}.", census(bugs)),
    )


def _level(bugs: Bugs, bit: int, middle: str) -> list[str]:
    tiles = "".join(middle if t == MIDDLE else ".#"[b >> bit & 1] for t, b in enumerate(bugs))
    return [tiles[row : row + 5] for row in range(0, 25, 5)]


def _levels(bugs: Bugs, zero: int) -> Panel:
    reach = max(0, max(bugs).bit_length() - 1 - zero)
    while any(board & ((1 << (zero - reach)) - 1) for board in bugs):
        reach += 1
    bits = window(2 * zero + 1, zero, min(2 * reach + 1, 221))
    across = max(3, round((1.6 * len(bits)) ** 0.5))
    rows: list[str] = []
    for start in range(0, len(bits), across):
        levels = [_level(bugs, bit, "?") for bit in bits[start : start + across]]
        rows += ["", *map(" ".join, zip(*levels))]
    title = f"Levels {bits[0] - zero:,} to {bits[-1] - zero:,}, each inside the one before"
    title = title if reach else "Level 0"
    return grid(title, [row.ljust(len(rows[1])) for row in rows[1:]], LEGEND)
