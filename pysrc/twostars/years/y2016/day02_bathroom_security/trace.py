"""A finger on the keypad, and the code as it grows."""

from functools import partial

from twostars.frames import Frame, Item, Legend, Panel, Tone, Trace, cells, grid
from twostars.progress import tracked

from .solution import DIAMOND, SQUARE, moves_on

WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def trace(lines: list[str], part: int) -> Trace:
    keypad = SQUARE if part == 1 else DIAMOND
    onward, button, code = moves_on(keypad), "5", ""

    def picture(tone: Tone) -> list[Panel]:
        legend: Legend = {
            b: ("finger", "hot") if b == button else ("button", "dim") for b in onward
        }
        digits: list[Item] = [(digit, tone) for digit in code[-40:]]
        digits += [("?", "dim")] * min(5, len(lines) - len(code))
        return [grid("The keypad", keypad.rows(), legend, letters=True), cells("The code", digits)]

    def frame(count: int, move: str, before: str) -> Frame:
        what = f"leads from {before} to" if before != button else "is the edge, so stay on"
        caption = f"Line {len(code) + 1:,}, move {count:,}: {WAYS[move]} {what} {button}."
        return Frame(caption, picture("good"))

    for line in tracked(lines):
        for count, move in enumerate(line, 1):
            before, button = button, onward[button][move]
            yield partial(frame, count, move, before)
        code += button
        yield Frame(f"Line {len(code):,} ends: press {code[-1]}.", picture("good"))
    yield Frame("Every line has given its button.", picture("gold"), code)
