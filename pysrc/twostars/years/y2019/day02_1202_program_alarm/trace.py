"""Part 1 instruction by instruction; in part 2, the result climbing toward the target."""

from twostars.frames import Dots, Frame, Line, Panel, Trace, series

from ..intcode.reading import Program, patched
from ..intcode.watching import stepped
from .solution import part2, results


def trace(program: Program, part: int, *, noun: int = 0, verb: int = 0, target: int = 0) -> Trace:
    if part == 2:
        return _search(program, target)
    return stepped(
        patched(program, {1: noun, 2: verb}),
        [],
        lambda end: (f"The program halts with {end.first:,} at address 0.", end.first),
    )


def _search(program: Program, target: int) -> Trace:
    found, answer = results(program), part2(program, target=target)
    noun, verb = divmod(answer, 100)

    def chart(axis: str, values: list[int]) -> list[Panel]:
        points = list(enumerate(values))
        lines = [
            Line([(0, target), (99, target)], "gold", "target"),
            Line(points, "blue", "result"),
        ]
        return [
            series(f"Result by {axis}", lines, [Dots(points[-1:], "hot")], axes=(axis, "result"))
        ]

    for tried in range(noun + 1):
        caption = f"Noun {tried} with verb 0 gives {found[100 * tried]:,}."
        yield Frame(caption, chart("noun", found[: 100 * tried + 1 : 100]))
    for tried in range(verb + 1):
        panels = chart("verb", found[100 * noun : 100 * noun + tried + 1])
        yield Frame(f"Noun {noun} with verb {tried} gives {found[100 * noun + tried]:,}.", panels)
    yield Frame(f"That is the target, and 100 × {noun} + {verb} is {answer}.", panels, answer)
