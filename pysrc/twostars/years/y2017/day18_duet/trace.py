"""One program and its sounds; then the values that two pass between them, falling into order."""

from collections.abc import Iterable
from itertools import chain, islice

from twostars.frames import Item, Line, Panel, Trace, series, table
from twostars.frames.stories import evolution
from twostars.frames.views import program as listed
from twostars.words import brief, plural
from twostars.years.y2017.tablet.machine import Machine
from twostars.years.y2017.tablet.programs import Program

from .solution import solo, turns

BARS, TALLEST = 200, 10**15


def trace(program: Program, part: int) -> Trace:
    return _alone(program) if part == 1 else _together(program)


def _bars(title: str, values: Iterable[int]) -> Panel:
    heights = [max(-TALLEST, min(TALLEST, value)) for value in values]
    bars = Line(list(enumerate(heights, 1)), "blue")
    return series(title, [bars], axes=("in order", "value"), bars=True)


def _alone(program: Program) -> Trace:
    machine, lines = Machine(program), list(map(str, program))

    def picture(_: int) -> list[Panel]:
        sounds = list(islice(reversed(machine.outbox), BARS))[::-1]
        panels = listed(lines, machine.at, machine.named())
        return [*panels, _bars("Sounds played", sounds)] if sounds else panels

    def caption(number: int, at: int) -> str:
        if not number:
            return "Every register starts at 0."
        return f"Line {at} ran “{lines[at]}”. So far: {plural(machine.sent, 'sound')}."

    def ending(_: int) -> tuple[str, int]:
        sound = machine.outbox[-1]
        return f"“{lines[machine.at]}” recovers the last sound, {brief(sound)}.", sound

    return evolution(chain([0], solo(machine)), picture, caption, ending)


def _together(program: Program) -> Trace:
    pair = Machine(program, p=0), Machine(program, p=1)
    passed: list[int] = []  # the latest values that were on their way

    def picture(mover: Machine) -> list[Panel]:
        passed[:] = list(islice(mover.outbox, BARS)) or passed
        rows: list[list[Item]] = [
            [number, "ended" if m.ended else "waiting" if m.stopped else "ready", f"{m.sent:,}"]
            for number, m in enumerate(pair)
        ]
        both = table("Programs", ["Program", "Is", "Has sent"], rows, current=int(mover is pair[1]))
        return [_bars("The values last sent", passed), both] if passed else [both]

    def caption(number: int, mover: Machine) -> str:
        if not number:
            return "Register p is 0 in one program and 1 in the other."
        waiting = plural(len(mover.outbox), "value")
        return f"Program {int(mover is pair[1])} stops, and leaves the other {waiting} to receive."

    def ending(_: Machine) -> tuple[str, int]:
        return f"Neither can go on. Program 1 sent {plural(pair[1].sent, 'value')}.", pair[1].sent

    return evolution(chain(pair[:1], turns(*pair)), picture, caption, ending)
