"""The amphipods walking the cheapest way, a move to a frame."""

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.words import plural

from .solution import Move, Place, moves, places, unfold

LEGEND: Legend = {
    "#": ("wall", "solid"),
    ".": ("open", "empty"),
    "*": ("just walked", "dim"),
    "A": ("A, 1 a step", "gold"),
    "B": ("B, 10", "green"),
    "C": ("C, 100", "blue"),
    "D": ("D, 1,000", "violet"),
}


def trace(rows: list[str], part: int, *, unfolded: int = 0) -> Trace:
    rows = unfold(rows, unfolded)
    taken, spent = places(rows), 0

    def picture(move: Move | None = None) -> list[Panel]:
        canvas = ["#" * 13, "#" + "." * 11 + "#", "###.#.#.#.###"]
        canvas += ["  #.#.#.#.#  "] * (len(rows) - 1) + ["  #########  "]
        marks = dict.fromkeys(_walked(move) if move else [], "*") | taken
        drawn = (
            "".join(marks.get((x, y), mark) for x, mark in enumerate(row, -1))
            for y, row in enumerate(canvas, -1)
        )
        return [grid("The burrow", drawn, LEGEND, letters=True)]

    yield Frame("Each kind wants its own room: A to D, from left to right.", picture())
    for move in moves(rows):
        taken[move.end] = taken.pop(move.start)
        spent += move.energy
        walk = f"{plural(move.steps, 'step')} {'home' if move.end[1] else 'into the hallway'}"
        caption = f"{move.kind} takes {walk}, for {move.energy:,} energy: {spent:,} so far."
        yield Frame(caption, picture(move))
    yield Frame(f"All are home, for {spent:,} energy.", picture(), spent)


def _walked(move: Move) -> list[Place]:
    (left, _), (right, _) = sorted([move.start, move.end])
    upright = [(x, y) for x, depth in (move.start, move.end) for y in range(depth + 1)]
    return upright + [(x, 0) for x in range(left, right)]
