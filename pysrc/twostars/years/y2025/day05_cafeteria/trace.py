"""The ranges as bars, lowest first: where each ID falls among them, and what each one adds."""

from bisect import bisect_left
from functools import partial

from twostars.frames import Dots, Item, Line, Panel, Trace, path, window
from twostars.frames.ledgers import Verdict, tally
from twostars.lib.intervals import Span, holding, merged
from twostars.words import plural

from .solution import Database, part1


def trace(database: Database, part: int) -> Trace:
    ranges, fresh, counted = sorted(database.fresh), merged(database.fresh), -1

    def look_up(ingredient: int) -> Verdict:
        span = holding(fresh, ingredient)
        where = f"in the merged range {span}" if span else "in no range"
        row: list[Item] = [f"{ingredient:,}", ("fresh", "good") if span else ("spoiled", "bad")]
        bars = partial(_bars, ranges, Span(ingredient, ingredient), "this ID")
        return Verdict(bool(span), f"ID {ingredient:,} lies {where}.", row, bars)

    def add(span: Span) -> Verdict:
        nonlocal counted
        old, new = span.split(counted + 1)
        counted = max(counted, span.high)
        caption = f"The range {span} adds {plural(new.size, 'ID')}"
        caption += f"; earlier ranges had {plural(old.size, 'more', 'more')}." if old else "."
        bars = partial(_bars, ranges, new or span, "new IDs" if new else "nothing new")
        return Verdict(new.size, caption, [f"{new.size:,}"], bars)

    if part == 1:
        closing = f"Fresh ingredients: {part1(database):,} of {len(database.available):,}."
        return tally(database.available, look_up, ["ID", "Verdict"], lambda _: closing)
    return tally(ranges, add, ["New IDs"], lambda n: f"The ranges hold {plural(n, 'ID')} in all.")


def _bars(ranges: list[Span], marked: Span, label: str) -> Panel:
    """The ranges near a marked one, a row each, and that one below them."""
    near = [ranges[index] for index in window(len(ranges), bisect_left(ranges, marked), 8)]
    lows, highs = zip(*near, marked)
    left, width = min(lows), max(1, max(highs) - min(lows))

    def ends(span: Span, row: int) -> list[tuple[float, float]]:
        return [(20 * (end - left) / width, row) for end in span]

    bars = [Line(ends(span, row), "blue") for row, span in enumerate(near)]
    tips = Dots([tip for bar in bars for tip in bar.points], "blue", "a range's ends")
    mark = ends(marked, len(near))
    return path(
        "Ranges nearby", [*bars, Line(mark, "hot")], [tips, Dots(mark, "hot", label)], ruled=False
    )
