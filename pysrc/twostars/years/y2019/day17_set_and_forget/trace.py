"""The crossings one by one; in part 2, the robot on its way, with each routine in its colour."""

from functools import partial

from twostars.frames import Frame, Item, Legend, Panel, Tone, Trace, table
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from ..intcode.reading import Program
from .solution import NAMES, ROBOT, camera, crossings, dust, legs, route, routines

TONES: dict[str, Tone] = dict(zip(NAMES, ("blue", "green", "violet")))
LEGEND: Legend = {
    ".": ("space", "empty"),
    "#": ("scaffold", "solid"),
    **dict.fromkeys(ROBOT + "X", ("robot", "hot")),
}


def trace(program: Program, part: int) -> Trace:
    return _aligning(camera(program)) if part == 1 else _cleaning(program, camera(program))


def _aligning(view: Grid) -> Trace:
    legend: Legend = {**LEGEND, "O": ("crossing", "gold")}
    found, total = crossings(view), 0
    yield Frame("This is what the camera sees.", chart("The scaffold", view, legend))
    for count, at in enumerate(found, 1):
        x, y = view.point(at)
        total += x * y
        panels = chart("The scaffold", view, legend, {"O": found[:count]}, focus=at)
        yield Frame(f"The crossing at ({x}, {y}) adds {x * y:,}, which makes {total:,}.", panels)
    panels = chart("The scaffold", view, legend, {"O": found})
    yield Frame(f"With {plural(len(found), 'crossing')}, the sum is {total:,}.", panels, total)


def _cleaning(program: Program, view: Grid) -> Trace:
    main, called = routines(route(view))
    named = dict(zip(NAMES, called))
    legend: Legend = {**LEGEND, **{name: (f"routine {name}", TONES[name]) for name in named}}
    callers = [name for name in main for word in named[name] if word.isdigit()]
    here = view.cells(ROBOT)
    marks: dict[str, list[Cell]] = {"#": here[:], **{name: [] for name in named}, "X": here}

    def picture(name: str) -> list[Panel]:
        rows: list[list[Item]] = [[(n, TONES[n]), ",".join(words)] for n, words in named.items()]
        rows.insert(0, ["Main", ",".join(main)])
        current = ["", *named].index(name)
        return [
            *chart("The scaffold", view, legend, marks),
            table("Routines", ["Name", "Moves"], rows, current=current),
        ]

    def moving(name: str, leg: str) -> Frame:
        return Frame(f"Routine {name} is at {leg}.", picture(name))

    yield Frame("Three routines spell the route over the whole scaffold.", picture(""))
    for name, (turns, stretch) in zip(callers, legs(view)):
        for here[0] in stretch:
            marks[name] += here
            yield partial(moving, name, ",".join([*turns, str(len(stretch))]))
    collected = dust(program, main, called)
    yield Frame(
        f"The robot has been everywhere, and reports {collected:,}.", picture(""), collected
    )
