"""The program bent into a ring, where a jump is a chord: the loop closes, and one flip opens it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import cos, sin, tau

from twostars.frames import XY, Dots, Frame, Item, Line, Panel, Tone, Trace, path, table, window
from twostars.progress import share, tracked
from twostars.words import brief, plural

from .solution import Program, flipped, gain, gains_to_end, part1, part2, repairs, run, step

RADIUS = 1_000
MOST_POINTS = 500  # of one route, or one set of lines
Route = tuple[Sequence[int], Tone, str]


def trace(program: Program, part: int) -> Trace:
    answer = (part1 if part == 1 else part2)(program)
    before, stop = run(program)
    lines = [*before, stop]
    entry = lines.index(stop)
    stuck: list[Route] = [
        (lines[: entry + 1], "blue", "the way in"),
        (lines[entry:], "bad", "the loop"),
    ]
    notes: dict[int, Item] = {}
    if part == 1:
        yield from _running(program, 0, notes, lambda done: [(done, "blue", "the run so far")])
        notes[stop] = f"again, with {brief(answer)}", "gold"
        caption = f"Instruction {stop + 1:,} comes round again, at a total of {brief(answer)}."
        yield Frame(caption, [_ring(program, stuck, stop), _listing(program, stop, notes)], answer)
        return

    how = "falls into a loop" if stop in before else "jumps outside itself"
    caption = f"As it stands, the program runs {plural(len(before), 'instruction')} and {how}."
    notes = dict.fromkeys(before, ("no end", "bad"))
    yield Frame(
        caption, [_ring(program, stuck, stop), _listing(program, lines[-2], notes, "Leads to")]
    )
    fault, _ = next(repairs(program))
    turn = lines.index(fault)
    with share(0, 0.5):
        yield from _flips(program, lines, turn)

    def routes(done: list[int]) -> list[Route]:
        return [
            (lines, "dim", "the broken run"),
            (done[: turn + 1], "blue", "before the repair"),
            (done[turn + 1 :], "green", "after it"),
            (done[turn : turn + 2], "gold", "the repair"),
        ]

    mended = [*program[:fault], flipped(program[fault]), *program[fault + 1 :]]
    with share(0.5, 1):
        yield from _running(mended, turn, notes := {}, routes)
    done = [*run(mended)[0], len(program)]
    caption = f"With instruction {fault + 1:,} flipped, the program ends with {brief(answer)}."
    yield Frame(
        caption, [_ring(mended, routes(done), done[-1]), _listing(mended, done[-2], notes)], answer
    )


def _running(
    program: Program,
    skipped: int,
    notes: dict[int, Item],
    routes: Callable[[list[int]], list[Route]],
) -> Trace:
    """A run, but for its first steps. The accumulator after each line goes into the notes."""
    before, stop = run(program)
    lines = [*before, stop]

    def frame(index: int) -> Frame:
        line, onward = lines[index : index + 2]
        operation, argument = program[line]
        what = "does nothing"
        if operation == "acc":
            what = f"adds {brief(argument)}, which makes {brief(before[line] + argument)}"
        elif operation == "jmp":
            what = f"jumps {'back ' * (argument < 0)}to {_place(program, onward)}"
        ring = _ring(program, routes(lines[: index + 2]), onward)
        return Frame(f"Instruction {line + 1:,} {what}.", [ring, _listing(program, line, notes)])

    for index, line in enumerate(tracked(before)):
        notes[line] = brief(before[line] + gain(program[line])), "blue"
        if index >= skipped:
            yield partial(frame, index)


def _flips(program: Program, lines: list[int], turn: int) -> Trace:
    """Each flip along the broken run, up to the one that works."""
    ending = list(gains_to_end(program))[1:]
    notes: dict[int, Item] = dict.fromkeys(ending, ("the end", "green"))

    def frame(caption: str, line: int, *routes: Route) -> Frame:
        ring = _ring(program, [(lines, "dim", "the broken run"), *routes], line, ending)
        return Frame(caption, [ring, _listing(program, line, notes, "Leads to")])

    caption = (
        f"Following the jumps backwards from the end marks {plural(len(ending) + 1, 'place')}."
    )
    yield frame(f"{caption} A flip has to land on one.", len(program) - 1)
    for index, line in enumerate(tracked(lines[: turn + 1])):
        if (flip := flipped(program[line])) != program[line]:
            target, leads = line + step(flip), "the end" if index == turn else "no end"
            tone: Tone = "gold" if index == turn else "bad"
            notes[line] = f"{leads}, if flipped", tone
            caption = (
                f"As a {flip[0]}, instruction {line + 1:,} would go to {_place(program, target)}"
            )
            caption += ". That is the repair." if index == turn else ", and never reach the end."
            walked: Route = lines[: index + 1], "blue", "the run so far"
            yield partial(frame, caption, line, walked, ([line, target], tone, "the flip"))


def _place(program: Program, line: int) -> str:
    if 0 <= line < len(program):
        return f"instruction {line + 1:,}"
    return "the end" if line == len(program) else "a place outside the program"


def _ring(program: Program, routes: list[Route], current: int, ending: Sequence[int] = ()) -> Panel:
    """Instructions run clockwise from the top, where a gap parts the end from the start."""
    end = len(program)

    def points(lines: Iterable[float], radius: float = RADIUS) -> list[XY]:
        angles = (tau * (0.03 + 0.94 * line / end) for line in lines if 0 <= line <= end)
        return [(round(radius * sin(angle)), round(-radius * cos(angle))) for angle in angles]

    rim = Line(points(end * part / 96 for part in range(97)), "dim")
    chords = [Line(points(lines[-MOST_POINTS:]), tone, label) for lines, tone, label in routes]
    numbered = range(1, end if end <= 30 else 0)
    marked = ending[:: len(ending) // MOST_POINTS + 1]
    dots = [
        Dots(points(numbered), "dim", names=[str(line + 1) for line in numbered]),
        Dots(points(marked, 1.05 * RADIUS), "green", "leads to the end"),
        Dots(points([0, end], 1.05 * RADIUS), "solid", names=["start", "end"]),
        *(Dots(points(lines[:1]), tone) for lines, tone, _ in routes if tone == "gold"),
        Dots(points([current]), "hot", "now"),
    ]
    lines = [line for line in (rim, *chords) if len(line.points) > 1]
    dots = [group for group in dots if group.points]
    edge = RADIUS * 1.1
    return path(
        "The program, clockwise", lines, dots, bounds=(-edge, -edge, edge, edge), ruled=False
    )


def _listing(
    program: Program, current: int, notes: dict[int, Item], heading: str = "Accumulator"
) -> Panel:
    shown = window(len(program), current, 15)
    rows: list[list[Item]] = [
        [(line + 1, "dim"), "{} {:+}".format(*program[line]), notes.get(line, "")] for line in shown
    ]
    return table("The code", ["No.", "Instruction", heading], rows, current=current - shown.start)
