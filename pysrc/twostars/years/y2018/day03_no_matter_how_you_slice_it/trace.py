"""The fabric filling with claims, beside a close view of the newest one."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Tone, Trace, grid
from twostars.progress import tracked
from twostars.words import plural

from . import solution
from .fabric import Claim

WHOLE, CLOSE = 140, 40  # cells to a side, at most
FRAMES = 100
LEGEND: Legend = {
    ".": ("free", "empty"),
    "1": ("claimed once", "blue"),
    "2": ("claimed more than once", "bad"),
}
ONE_MORE = bytes.maketrans(b".1", b"12")


class View:
    """A square of fabric. Where a cell stands for many inches, it shows the first of them."""

    def __init__(self, left: int, top: int, width: int, height: int, cells: int):
        self.left, self.top, self.scale = left, top, -(-max(width, height) // cells)
        columns, rows = -(-width // self.scale), -(-height // self.scale)
        self.rows = [bytearray(b"." * columns) for _ in range(rows)]

    def covered(self, claim: Claim) -> tuple[slice, slice]:
        x0, x1 = (max(0, -((self.left - x) // self.scale)) for x in claim[1::2])
        y0, y1 = (max(0, -((self.top - y) // self.scale)) for y in claim[2::2])
        return slice(x0, x1), slice(y0, y1)

    def add(self, claim: Claim) -> None:
        columns, rows = self.covered(claim)
        for row in self.rows[rows]:
            row[columns] = row[columns].translate(ONE_MORE)

    def panel(self, title: str, claim: Claim | None, tone: Tone) -> Panel:
        rows, legend = [row.copy() for row in self.rows], LEGEND
        if claim:
            columns, lines = self.covered(claim)
            for row in rows[lines]:
                row[columns] = row[columns].replace(b"1", b"*")
            legend = {**LEGEND, "*": (f"claim #{claim.id} alone", tone)}
        scale = f", {self.scale:,} inches to a cell" if self.scale > 1 else ""
        return grid(title + scale, [row.decode() for row in rows], legend)


def trace(claims: list[Claim], part: int) -> Trace:
    answer = solution.part1(claims) if part == 1 else solution.part2(claims)
    _, lefts, tops, rights, bottoms = zip(*claims)
    whole = View(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops), WHOLE)
    for count, claim in enumerate(tracked(claims), 1):
        whole.add(claim)
        if count <= 6 or count % (1 + len(claims) // FRAMES) == 0:
            yield partial(_laid, whole, claims, count)
    if part == 1:
        caption = f"Claimed more than once: {plural(answer, 'square inch', 'square inches')}."
        yield Frame(caption, [whole.panel("The fabric", None, "gold")], answer)
    else:
        intact = next(claim for claim in claims if claim.id == answer)
        caption = f"With every claim laid, only #{answer} overlaps no other."
        yield Frame(caption, _panels(whole, claims, intact, "gold"), answer)


def _laid(whole: View, claims: list[Claim], count: int) -> Frame:
    number, left, top, right, bottom = claim = claims[count - 1]
    hit = len(_within(claims[: count - 1], left, top, right, bottom))
    caption = (
        f"Claim #{number} took {right - left} by {bottom - top} inches at {left},{top}, "
        f"overlapping {plural(hit, 'earlier claim') if hit else 'no earlier claim'}."
    )
    return Frame(caption, _panels(whole, claims[:count], claim, "green"))


def _within(claims: list[Claim], left: int, top: int, right: int, bottom: int) -> list[Claim]:
    return [
        c for c in claims if c.left < right and left < c.right and c.top < bottom and top < c.bottom
    ]


def _panels(whole: View, laid: list[Claim], claim: Claim, tone: Tone) -> list[Panel]:
    panels = [whole.panel("The fabric", claim, tone)]
    if whole.scale > 1:
        _, left, top, right, bottom = claim
        side = max(CLOSE, right - left + 2, bottom - top + 2)
        x, y = (left + right - side) // 2, (top + bottom - side) // 2
        close = View(x, y, side, side, CLOSE)
        for other in _within(laid, x, y, x + side, y + side):
            close.add(other)
        panels.append(close.panel(f"Around claim #{claim.id}", claim, tone))
    return panels
