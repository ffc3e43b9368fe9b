"""Each machine's claw: so far along A, so far along B, and whether that is on the prize."""

from functools import partial

from twostars.frames import Dots, Item, Line, Panel, Trace, path
from twostars.frames.ledgers import Verdict, tally
from twostars.lib.points import ORIGIN, Point
from twostars.words import brief, plural

from .solution import Machine, Presses, cheapest, cross, tokens


def trace(
    machines: list[Machine], part: int, *, presses: int | None = None, offset: int = 0
) -> Trace:
    def judge(machine: Machine) -> Verdict:
        won = cheapest(machine, presses)
        row: list[Item]
        if won:
            caption = f"{plural(won[0], 'press', 'presses')} of A and {brief(won[1])} of B win it."
            row = [brief(won[0]), brief(won[1]), (brief(tokens(won)), "good")]
        else:
            caption = (
                f"The prize at {machine.prize} is out of reach: {_obstacle(machine, presses)}."
            )
            row = ["", "", ("no prize", "bad")]
        return Verdict(tokens(won), caption, row, partial(_claw, machine, won))

    def closing(total: int) -> str:
        return f"Every prize that can be won takes {plural(total, 'token')} in all."

    return tally([m.moved(offset) for m in machines], judge, ["A", "B", "Tokens"], closing)


def _obstacle(machine: Machine, most: int | None) -> str:
    a, b, prize = machine
    if most is not None and cheapest(machine):
        return f"it takes more than {plural(most, 'press', 'presses')} of a button"
    if not cross(a, b):
        return "the buttons move along one line, and never stop on it"
    if cross(prize, b) * cross(a, b) < 0 or cross(a, prize) * cross(a, b) < 0:
        return "a button would have to run backwards"
    return "it would take a fraction of a press"


def _claw(machine: Machine, won: Presses | None) -> Panel:
    """For a prize that is missed, the whole presses that stop just short of it."""
    a, b, prize = machine
    determinant = cross(a, b) or 1
    counts = won or [max(0, share // determinant) for share in (cross(prize, b), cross(a, prize))]
    bend = a * counts[0]
    end = bend + b * counts[1]
    scale = max(1, *end, *prize)

    def drawn(*points: Point) -> list[tuple[float, float]]:
        return [(round(10 * x / scale, 3), round(-10 * y / scale, 3)) for x, y in points]

    legs = [
        Line(drawn(ORIGIN, bend), "blue", "button A"),
        Line(drawn(bend, end), "violet", "button B"),
    ]
    goal = Dots(drawn(prize), "gold" if won else "bad", "prize won" if won else "prize missed")
    return path("The claw's way", legs, [Dots(drawn(ORIGIN), "plain", "start"), goal], ruled=False)
