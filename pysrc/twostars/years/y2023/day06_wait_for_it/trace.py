"""Each race's parabola, with the stretch of it that lies above the record."""

from twostars.frames import Frame, Line, Panel, Trace, series
from twostars.lib.intervals import Span
from twostars.words import brief, plural

from .solution import Race, Sheet, winning


def trace(sheet: Sheet, part: int) -> Trace:
    product = 1
    for race in sheet.races if part == 1 else [sheet.long_race]:
        wins = winning(race)
        product *= wins.size
        caption = (
            f"The race lasts {brief(race.time)} ms, and its record is {brief(race.record)} mm."
        )
        yield Frame(caption, [_curve(race, None)])
        holds = f"Holds from {brief(wins.low)} to {brief(wins.high)} ms win"
        caption = f"{holds}: {plural(wins.size, 'way')}." if wins else "No hold wins."
        yield Frame(caption, [_curve(race, wins)])
    closing = "Multiplied together, the ways come to" if part == 1 else "The ways to win number"
    yield Frame(f"{closing} {brief(product)}.", [_curve(race, wins)], product)


def _curve(race: Race, wins: Span | None) -> Panel:
    whole, height = max(1, race.time), max(1, race.time**2 // 4, race.record)

    def point(hold: int, distance: int) -> tuple[float, float]:
        return round(100 * hold / whole, 2), round(100 * distance / height, 2)

    def arc(span: Span) -> list[tuple[float, float]]:
        holds = sorted({span.low + (span.size - 1) * step // 60 for step in range(61)})
        return [point(hold, race.distance(hold)) for hold in holds]

    lines = [
        Line(arc(Span(0, race.time)), "blue", "distance"),
        Line([point(0, race.record), point(whole, race.record)], "bad", "record"),
    ]
    lines += [Line(arc(wins), "gold", "wins")] if wins else []
    return series("The race", lines, axes=("Hold, % of the time", "Distance, % of the best"))
