"""The robot at work, with the boxes that each move shifts."""

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.points import COMPASS, HEADINGS
from twostars.words import plural

from .solution import Moment, Plan, coordinates, load, moments, widened

LEGEND: Legend = {".": ("floor", "empty"), "#": ("wall", "solid"), "@": ("robot", "gold")}
PUSHED: Legend = {"*": ("just pushed", "hot")}
BOXES: dict[int, Legend] = {
    1: {"O": ("box", "blue")},
    2: {"[": ("left half of a box", "blue"), "]": ("right half", "violet")},
}


def trace(plan: Plan, part: int) -> Trace:
    plan = widened(plan) if part == 2 else plan
    legend = {**LEGEND, **BOXES[part], **PUSHED}

    def picture(moment: Moment) -> list[Panel]:
        cells, robot, shifted = moment
        marks = {"*": [cell + robot - shifted[0] for cell in shifted[1:]], "@": [robot]}
        warehouse = plan.warehouse.with_cells("".join(cells))
        return chart("The warehouse", warehouse, legend, marks, focus=robot)

    def caption(number: int, moment: Moment) -> str:
        way, shifted = COMPASS[HEADINGS[plan.moves[number]]], moment[2]
        boxes = plural((len(shifted) - 1) // part, "box", "boxes")
        deeds = [f"cannot go {way}", f"steps {way}", f"pushes {boxes} {way}"]
        return f"Move {number + 1:,}: the robot {deeds[min(2, len(shifted))]}."

    def ending(moment: Moment) -> tuple[str, int]:
        total = coordinates(plan.warehouse, moment[0])
        return f"The moves are over, and the boxes' coordinates add up to {total:,}.", total

    return evolution(moments(plan, load), picture, caption, ending)
