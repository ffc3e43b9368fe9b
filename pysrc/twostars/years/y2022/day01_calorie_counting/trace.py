"""A bar for each elf's load, with the leaders so far in gold."""

from heapq import nlargest

from twostars.frames import Line, Panel, Trace, cells, series, window
from twostars.frames.stories import evolution
from twostars.words import brief, plural

from .solution import part1


def trace(elves: list[list[int]], part: int, *, top: int) -> Trace:
    answer, loads = part1(elves, top=top), list(map(sum, elves))
    unit = 10 ** max(0, len(str(max(loads))) - 12)

    def picture(elf: int) -> list[Panel]:
        leaders = nlargest(top, range(elf + 1), key=loads.__getitem__)
        shown = [other for other in window(len(loads), elf, 300) if other <= elf]
        bars = [
            Line([(n + 1, loads[n] // unit) for n in shown if n not in leaders], "blue", "others"),
            Line([(n + 1, loads[n] // unit) for n in shown if n in leaders], "gold", "in the lead"),
        ]
        axes = "elf", "calories" if unit == 1 else f"calories ÷ {brief(unit)}"
        return [
            series("What each elf carries", bars, axes=axes, bars=True),
            cells(
                "In the lead",
                [(brief(loads[n]), "gold") for n in leaders[:12]],
                indices=[f"elf {n + 1}" for n in leaders[:12]],
            ),
        ]

    def caption(elf: int, _: int) -> str:
        snacks = plural(len(elves[elf]), "snack")
        return f"Elf {elf + 1:,} carries {snacks}: {plural(loads[elf], 'calorie')}."

    who = "The top elf carries" if top == 1 else f"The top {top:,} elves carry"
    closing = f"{who} {plural(answer, 'calorie')}."
    return evolution(range(len(elves)), picture, caption, lambda _: (closing, answer))
