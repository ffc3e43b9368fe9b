"""The submarine's track, seen from the side."""

from twostars.frames import Dots, Line, Panel, Trace, series
from twostars.frames.stories import evolution
from twostars.words import brief

from .solution import Course, voyage


def trace(course: Course, part: int) -> Trace:
    states = list(voyage(course))
    track = [(0, 0), *((now.ahead, -(now.aim if part == 1 else now.depth)) for now in states)]

    def picture(done: int) -> list[Panel]:
        wake = Line([*track[: done : 1 + done // 400], track[done]], "blue")
        here = Dots([track[done]], "hot", "the submarine")
        return [series("The dive", [wake], [here], axes=("distance", "height"))]

    def caption(index: int, done: int) -> str:
        (command, units), (ahead, height) = course[index], track[done]
        aim = f", with an aim of {brief(states[index].aim)}" if part == 2 else ""
        return f"After “{command} {brief(units)}”: {brief(ahead)} on, {brief(-height)} deep{aim}."

    def ending(done: int) -> tuple[str, int]:
        ahead, depth = track[done][0], -track[done][1]
        return f"{brief(ahead)} on × {brief(depth)} deep = {brief(ahead * depth)}.", ahead * depth

    return evolution(range(1, len(track)), picture, caption, ending)
