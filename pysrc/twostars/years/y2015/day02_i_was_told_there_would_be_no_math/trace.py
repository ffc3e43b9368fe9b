"""Each box unfolded, with the face that gives its slack or its way round."""

from functools import partial

from twostars.frames import Line, Panel, Tone, Trace, path
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief

from .solution import Box, paper, ribbon


def trace(boxes: list[Box], part: int) -> Trace:
    measure, unit = (paper, "square feet of paper") if part == 1 else (ribbon, "feet of ribbon")
    uses = ["Surface", "Slack"] if part == 1 else ["Way round", "Bow"]

    def judge(box: Box) -> Verdict:
        name, needs = " × ".join(map(brief, box)), measure(*sorted(box))
        caption = f"A box of {name} takes {brief(needs[0])} + {brief(needs[1])} {unit}."
        return Verdict(sum(needs), caption, [name, *map(brief, needs)], partial(_unfolded, box))

    return tally(boxes, judge, ["Box", *uses], lambda n: f"The elves need {brief(n)} {unit}.")


def _unfolded(box: Box) -> Panel:
    short, middle, long = (side / max(box) for side in sorted(box))

    def face(x: float, y: float, wide: float, high: float, tone: Tone, label: str = "") -> Line:
        corners = [(x, y), (x + wide, y), (x + wide, y + high), (x, y + high), (x, y)]
        return Line(corners, tone, label)

    faces = [
        face(0, 0, short, long, "blue"),
        face(short, 0, middle, long, "blue"),
        face(short + middle, 0, short, long, "blue"),
        face(2 * short + middle, 0, middle, long, "blue"),
        face(short, long, middle, short, "blue"),
        face(short, -short, middle, short, "hot", "the smallest face"),
    ]
    return path("The box, unfolded", faces, ruled=False)
