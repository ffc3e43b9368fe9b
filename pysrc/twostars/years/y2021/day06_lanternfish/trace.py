"""The nine counts, moving down a place each day."""

from twostars.frames import Line, Panel, Trace, cells, series
from twostars.frames.stories import evolution
from twostars.words import brief

from .solution import censuses


def trace(timers: list[int], part: int, *, days: int) -> Trace:
    def picture(counts: list[int]) -> list[Panel]:
        shares = Line([(timer, 100 * n / sum(counts)) for timer, n in enumerate(counts)], "blue")
        return [
            series("The school", [shares], axes=("timer", "% of the fish"), bars=True),
            cells("Fish with each timer", map(brief, counts), indices=range(9)),
        ]

    def caption(day: int, counts: list[int]) -> str:
        if not day:
            return f"The school starts with {brief(sum(counts))} fish."
        return f"Day {day:,}: {brief(counts[8])} born, which makes {brief(sum(counts))} fish."

    return evolution(
        censuses(timers, days),
        picture,
        caption,
        lambda counts: (f"The school ends with {brief(sum(counts))} fish.", sum(counts)),
    )
