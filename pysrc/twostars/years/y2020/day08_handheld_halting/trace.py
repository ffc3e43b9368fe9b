"""The program bent into a ring, where a jump is a chord: the loop closes, and one flip opens it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import cos, pi, sin

from twostars.frames import XY, Dots, Frame, Item, Line, Panel, Tone, Trace, path, table, window
from twostars.progress import share, tracked
from twostars.words import brief, plural

from . import solution
from .solution import FLIPPED, Program, gain, step

RADIUS = 1_000
MOST_POINTS = 500  # of one route, or one set of lines
Route = tuple[Sequence[int], Tone, str]


def trace(program: Program, part: int) -> Trace:
    return _loop(program) if part == 1 else _repair(program)


def _loop(program: Program) -> Trace:
    answer, (before, stop) = solution.part1(program), solution.run(program)
    lines, done = list(before), dict[int, Item]()

    def frame(index: int) -> Frame:
        line = lines[index]
        after = line + step(program[line])
        ring = _ring(program, [([*lines[: index + 1], after], "blue", "the run so far")], after)
        listing = _listing(program, line, "Accumulator", done)
        return Frame(_did(program, line, before[line]), [ring, listing])

    for index, line in enumerate(tracked(lines)):
        done[line] = brief(before[line] + gain(program[line])), "blue"
        yield partial(frame, index)
    done[stop] = f"again, with {brief(answer)}", "gold"
    yield Frame(
        f"Instruction {stop + 1:,} is about to run a second time, which closes a loop of "
        f"{len(lines) - lines.index(stop):,}. The accumulator holds {brief(answer)}.",
        [_ring(program, _stuck(lines, stop), stop), _listing(program, stop, "Accumulator", done)],
        answer,
    )


def _repair(program: Program) -> Trace:
    answer, (before, stop) = solution.part2(program), solution.run(program)
    lines, ending = list(before), list(solution.gains_to_end(program))[1:]
    fault, _ = next(solution.repairs(program))
    stuck = _stuck(lines, stop)
    how = "falls into a loop" if stop in before else "jumps outside itself"
    doomed: dict[int, Item] = dict.fromkeys(
        lines, ("the loop" if stop in before else "a crash", "bad")
    )
    yield Frame(
        f"As it stands, the program runs {plural(len(lines), 'instruction')} and {how}.",
        [_ring(program, stuck, lines[-1]), _listing(program, lines[-1], "Leads to", doomed)],
    )
    notes: dict[int, Item] = dict.fromkeys(ending, ("the end", "green"))
    broken: Route = [*lines, stop], "dim", "the broken run"
    yield Frame(
        f"Following the jumps backwards from the end marks {plural(len(ending) + 1, 'place')}. "
        "A flip has to land on one.",
        [
            _ring(program, [broken], None, ending),
            _listing(program, len(program) - 1, "Leads to", notes),
        ],
    )

    def tried(line: int) -> Frame:
        changed = _flipped(program, line)
        target = line + step(changed[line])
        verdict = "That leads to the end." if line == fault else "That does not reach the end."
        flip: Route = [line, target], "gold" if line == fault else "bad", "the flip"
        walked: Route = lines[: lines.index(line) + 1], "blue", "the run so far"
        return Frame(
            f"As a {changed[line][0]}, instruction {line + 1:,} would go to "
            f"{_place(program, target)}. {verdict}",
            [
                _ring(program, [broken, walked, flip], line, ending),
                _listing(program, line, "Leads to", notes),
            ],
        )

    with share(0, 0.5):
        for line in tracked(lines[: lines.index(fault) + 1]):
            if program[line][0] in FLIPPED:
                notes[line] = (
                    ("the end, if flipped", "gold")
                    if line == fault
                    else ("no end, if flipped", "bad")
                )
                yield partial(tried, line)
    with share(0.5, 1):
        yield from _repaired(_flipped(program, fault), fault, answer, broken)


def _repaired(program: Program, fault: int, answer: int, broken: Route) -> Trace:
    before, end = solution.run(program)
    lines = [*before, end]
    turn = lines.index(fault)
    done: dict[int, Item] = {i: (brief(before[i] + gain(program[i])), "blue") for i in lines[:turn]}

    def panels(index: int) -> list[Panel]:
        routes: list[Route] = [
            broken,
            (lines[: turn + 1], "blue", "before the repair"),
            (lines[turn + 1 : index + 2], "green", "after it"),
            (lines[turn : turn + 2], "gold", "the repair"),
        ]
        ring = _ring(program, routes, lines[index + 1], repaired=fault)
        return [ring, _listing(program, lines[index], "Accumulator", done)]

    def frame(index: int) -> Frame:
        return Frame(_did(program, lines[index], before[lines[index]]), panels(index))

    for index in tracked(range(turn, len(before))):
        line = lines[index]
        done[line] = brief(before[line] + gain(program[line])), "gold" if line == fault else "green"
        yield partial(frame, index)
    yield Frame(
        f"With instruction {fault + 1:,} changed to a {program[fault][0]}, the program ends, "
        f"and the accumulator holds {brief(answer)}.",
        panels(len(before) - 1),
        answer,
    )


def _flipped(program: Program, line: int) -> Program:
    operation, argument = program[line]
    return [*program[:line], (FLIPPED[operation], argument), *program[line + 1 :]]


def _stuck(lines: list[int], stop: int) -> list[Route]:
    if stop not in lines:
        return [(lines, "bad", "the run")]
    entry = lines.index(stop)
    return [(lines[: entry + 1], "blue", "the way in"), ([*lines[entry:], stop], "bad", "the loop")]


def _place(program: Program, line: int) -> str:
    if 0 <= line < len(program):
        return f"instruction {line + 1:,}"
    return "the end" if line == len(program) else "a place outside the program"


def _did(program: Program, line: int, accumulator: int) -> str:
    operation, argument = program[line]
    what = "does nothing"
    if operation == "acc":
        what = f"adds {brief(argument)}, which makes {brief(accumulator + argument)}"
    elif operation == "jmp":
        what = f"jumps {'back ' * (argument < 0)}to {_place(program, line + argument)}"
    return f"Instruction {line + 1:,} {what}."


def _ring(
    program: Program,
    routes: Iterable[Route],
    current: int | None,
    ending: Sequence[int] = (),
    repaired: int | None = None,
) -> Panel:
    """Instructions run clockwise from the top, where a gap parts the end from the start."""
    end = len(program)

    def points(lines: Iterable[float], radius: float = RADIUS) -> list[XY]:
        angles = (2 * pi * (0.03 + 0.94 * line / end) for line in lines if 0 <= line <= end)
        return [(round(radius * sin(angle)), round(-radius * cos(angle))) for angle in angles]

    rim = Line(points(end * part / 96 for part in range(97)), "dim")
    chords = [Line(points(lines[-MOST_POINTS:]), tone, label) for lines, tone, label in routes]
    numbered = [line for line in range(1, end) if line != repaired] if end <= 30 else []
    dots = [
        Dots(points(numbered), "dim", names=[str(line + 1) for line in numbered]),
        Dots(
            points(ending[:: len(ending) // MOST_POINTS + 1], 1.05 * RADIUS),
            "green",
            "leads to the end",
        ),
        Dots(points([0, end], 1.05 * RADIUS), "solid", names=["start", "end"]),
    ]
    if repaired is not None:
        dots.append(Dots(points([repaired]), "gold", names=[f"{repaired + 1:,}"]))
    if current is not None:
        dots.append(Dots(points([current]), "hot", "now"))
    edge = RADIUS * 1.1
    return path(
        "The program, clockwise",
        [line for line in (rim, *chords) if len(line.points) > 1],
        [group for group in dots if group.points],
        bounds=(-edge, -edge, edge, edge),
        ruled=False,
    )


def _listing(program: Program, current: int, heading: str, notes: Mapping[int, Item]) -> Panel:
    shown = window(len(program), current, 15)
    rows: list[list[Item]] = [
        [(line + 1, "dim"), "{} {:+}".format(*program[line]), notes.get(line, "")] for line in shown
    ]
    return table("The code", ["No.", "Instruction", heading], rows, current=current - shown.start)
