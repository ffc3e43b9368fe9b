"""The walk over the net, with its faces named once it is a cube."""

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.grids import Cell
from twostars.lib.points import COMPASS

from .cube import FACINGS, Pose
from .solution import Notes, password, poses, wrap_of

LEGEND: Legend = {".": ("open", "dim"), "#": ("wall", "solid"), "o": ("the trail", "blue")}
LEGEND = {**LEGEND, "@": ("you", "hot")}
NAMES = {3: "top", -3: "bottom", 2: "front", -2: "back", 1: "right", -1: "left"}
WHOLE = 200  # tiles a side that are drawn


def trace(notes: Notes, part: int) -> Trace:
    board, cube, _ = notes
    trail: set[Cell] = set()
    labels = [(x * cube.size, y * cube.size, NAMES[side]) for (x, y), side in cube.sides.items()]

    def trodden(pose: Pose) -> Pose:
        trail.add(pose[0])
        return pose

    def picture(pose: Pose) -> list[Panel]:
        marked = board.painted({"o": trail, "@": [pose[0]]})
        panels = chart("The net", marked, LEGEND, focus=pose[0])
        if max(board.width, board.height) <= WHOLE:
            rows, lit = map(str.rstrip, marked.rows()), [board.point(pose[0])]
            panels[0] = grid("The net", rows, LEGEND, lit=lit, labels=labels * (part == 2))
        return panels

    def caption(_: int, pose: Pose) -> str:
        x, y = board.point(pose[0])
        side = next(
            s for (u, v), s in cube.sides.items() if (u, v) == (x // cube.size, y // cube.size)
        )
        face = f", on the cube's {NAMES[side]}" if part == 2 else ""
        return f"Row {y + 1:,}, column {x + 1:,}, facing {COMPASS[FACINGS[pose[1]]]}{face}."

    def ending(pose: Pose) -> tuple[str, int]:
        answer = password(board, pose)
        return f"{caption(0, pose)} The password is {answer:,}.", answer

    return evolution(map(trodden, poses(notes, wrap_of(notes, part))), picture, caption, ending)
