"""Each string in pieces, with what each piece saves in memory or adds when it is encoded."""

import re
from functools import partial

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, plural

from .solution import ESCAPE, added, saved

SHOWN = 40  # pieces


def trace(literals: list[str], part: int) -> Trace:
    def judge(literal: str) -> Verdict:
        gap = saved(literal) if part == 1 else added(literal)
        other = len(literal) - gap if part == 1 else len(literal) + gap
        where = "in memory" if part == 1 else "when it is encoded"
        caption = f"This string has {len(literal):,} characters of code, and {other:,} {where}."
        return Verdict(gap, caption, [clipped(literal, 22), gap], partial(_pieces, literal, part))

    def closing(total: int) -> str:
        return f"The lengths differ by {plural(total, 'character')} in all."

    return tally(literals, judge, ["String", "Difference"], closing)


def _pieces(literal: str, part: int) -> Panel:
    pieces = re.findall(f"{ESCAPE.pattern}|.", literal)[:SHOWN]
    if part == 1:
        gaps = [-1 if piece == '"' else 1 - len(piece) for piece in pieces]
    else:  # an outer quote brings a new one with it
        gaps = [2 if piece == '"' else added(piece) - 2 for piece in pieces]
    items: list[Item] = [(piece, "hot" if gap else "plain") for piece, gap in zip(pieces, gaps)]
    notes = [f"{gap:+}" if gap else " " for gap in gaps]
    return cells("The string", items, indices=notes, key={"hot": "changes in length"})
