"""Each range's invalid IDs, pattern by pattern, with the repeated block in alternating colours."""

from functools import partial

from twostars.frames import Item, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.lib.intervals import Span, merged
from twostars.progress import tracked
from twostars.words import brief, clipped, plural

from .solution import patterns

TONES: tuple[Tone, Tone] = "blue", "violet"
DIGITS = 40  # that are shown of an ID


def trace(ranges: list[Span], part: int) -> Trace:
    ledger, total = Ledger("Invalid IDs", "Range from", "Pattern", "IDs", "Add", "Total"), 0
    for ids in tracked(merged(ranges)):
        found = [pattern for pattern in patterns(ids) if part == 2 or pattern.copies == 2]
        start, where = brief(ids.low), f"From {brief(ids.low)} to {brief(ids.high)}"
        if not found:
            row: list[Item] = [start, ("none", "dim"), 0, 0, brief(total)]
            caption = f"{where}, no ID is invalid."
            yield ledger.step(caption, row, partial(_digits, "The first ID", str(ids.low), DIGITS))
        for pattern in found:
            width, copies, blocks, *_ = pattern
            gain = pattern.total if part == 1 else pattern.fresh
            total += gain
            caption = f"{where}, a block of {plural(width, 'digit')} written {copies} times "
            caption += f"makes {plural(blocks.size, 'ID')}."
            caption += " Those that a shorter block makes are left out." * (gain < pattern.total)
            row = [start, f"{width} × {copies}", brief(blocks.size), brief(gain), brief(total)]
            ends = {"The first of them": blocks.low, "The last": blocks.high}
            shown = (
                partial(_digits, title, str(end) * copies, width) for title, end in ends.items()
            )
            yield ledger.step(caption, row, *shown)
    yield ledger.end(f"The invalid IDs add up to {brief(total)}.", total)


def _digits(title: str, digits: str, width: int) -> Panel:
    shown = enumerate(clipped(digits, DIGITS))
    return cells(title, [(digit, TONES[place // width % 2]) for place, digit in shown])
