"""The program as it runs, beside the rise and fall of register a."""

from collections.abc import Iterator
from math import log2

from twostars.frames import Dots, Line, Panel, Trace, series, views
from twostars.frames.stories import Ending, evolution
from twostars.words import brief

from .machine import Program, State, loops, states

DRAWN = 600  # steps


def trace(program: Program, part: int, *, register_a: int) -> Trace:
    lines, known = list(map(str, program)), loops(program)
    heights: list[tuple[int, float]] = []

    def recorded() -> Iterator[State]:
        for step, (at, registers) in enumerate(states(program, register_a)):
            heights.append((step, round(log2(registers["a"] + 1), 2)))
            yield at, registers

    def picture(state: State) -> list[Panel]:
        flight = [Line(heights[-DRAWN:], "blue")], [Dots(heights[-1:], "hot")]
        chart = series("The size of a", *flight, axes=("step", "bits"))
        return [*views.program(lines, *state), chart]

    def caption(_: int, state: State) -> str:
        at, registers = state
        if not 0 <= at < len(program):
            return "That leads out of the program."
        number = registers.get(program[at].register, 0)
        if at not in known or number == 1:
            return f"Next is line {at:,}, “{lines[at]}”."
        fate = "odd, so it is tripled, plus 1" if number % 2 else "even, so it is halved"
        return f"In this lap of the loop, {brief(number)} is {fate}."

    def ending(state: State) -> Ending:
        return f"The program ends with {brief(state[1]['b'])} in b.", state[1]["b"]

    return evolution(recorded(), picture, caption, ending)
