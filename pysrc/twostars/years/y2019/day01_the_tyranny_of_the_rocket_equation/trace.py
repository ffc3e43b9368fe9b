"""Each module's fuel, and the ever smaller loads that lift it."""

from twostars.frames import Line, Panel, Trace, cells, series
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import fuel, loads


def trace(masses: list[int], part: int) -> Trace:
    def alone(mass: int) -> Verdict:
        steps = [brief(mass), brief(mass // 3), brief(fuel(mass))]
        return Verdict(
            fuel(mass),
            f"A mass of {steps[0]} needs {steps[2]} fuel.",
            [steps[0], steps[2]],
            lambda: cells("The formula", steps, indices=["mass", "÷ 3", "− 2"]),
        )

    def with_fuel(mass: int) -> Verdict:
        needed = list(loads(mass))
        total = sum(needed)
        caption = (
            f"A mass of {brief(mass)} needs {plural(len(needed), 'load')}: {brief(total)} fuel."
        )
        return Verdict(
            total, caption, [brief(mass), brief(total)], lambda: _bars(needed, max(masses))
        )

    judge = alone if part == 1 else with_fuel
    return tally(masses, judge, ["Mass", "Fuel"], lambda n: f"The launch needs {brief(n)} fuel.")


def _bars(needed: list[int], heaviest: int) -> Panel:
    title = "Each load lifts the one before"
    if not needed or heaviest > 10**12:
        return cells(title, map(brief, needed[:12] or [0]))
    bars, bounds = Line(list(enumerate(needed, 1)), "blue"), (1, 0, len(needed), heaviest // 3)
    return series(title, [bars], axes=("load", "fuel"), bars=True, bounds=bounds)
