"""The window sliding over the sea floor."""

from functools import partial

from twostars.frames import Dots, Item, Line, Panel, Trace, series, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural


def trace(depths: list[int], part: int) -> Trace:
    width, thing = (1, "depth") if part == 1 else (3, "window's sum")

    def floor(end: int) -> Panel:
        near = [(at + 1, -depths[at]) for at in window(len(depths), end, 60)]
        now = Dots([(at + 1, -depths[at]) for at in range(end - width + 1, end + 1)], "hot", "now")
        return series("The sea floor", [Line(near, "blue")], [now], axes=("reading", "height"))

    def judge(end: int) -> Verdict:
        before, now = sum(depths[end - width : end]), sum(depths[end - width + 1 : end + 1])
        row: list[Item] = [brief(now), ("yes", "good") if now > before else ("no", "dim")]
        caption = f"The {thing} goes from {brief(before)} to {brief(now)}."
        return Verdict(now > before, caption, row, partial(floor, end))

    return tally(
        range(width, len(depths)),
        judge,
        [thing.capitalize(), "Deeper?"],
        lambda count: f"The {thing} increases {plural(count, 'time')}.",
    )
