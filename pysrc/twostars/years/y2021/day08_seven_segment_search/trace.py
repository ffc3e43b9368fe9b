"""Each display as its crossed wires light it, and as it was meant."""

from functools import partial

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally

from .solution import DIGITS, PLAIN, Display, reading

FACE = [" aaa ", "b   c", "b   c", " ddd ", "e   f", "e   f", " ggg "]
LEGEND: Legend = {".": ("off", "empty"), "#": ("as wired", "blue"), "@": ("decoded", "gold")}


def trace(displays: list[Display], part: int) -> Trace:
    def judge(display: Display) -> Verdict:
        known = [part == 2 or len(word) in PLAIN for word in display.output]
        digits = "".join(d if sure else "?" for d, sure in zip(f"{reading(display):04}", known))
        score = sum(known) if part == 1 else int(digits)
        caption = f"“{' '.join(display.output)}” reads {digits}."
        return Verdict(score, caption, [digits], partial(_faces, display.output, digits))

    closing = "Digits known by their length: {:,}." if part == 1 else "The outputs add up to {:,}."
    return tally(displays, judge, ["Output"], closing.format)


def _faces(output: list[str], digits: str) -> Panel:
    meant = ["" if digit == "?" else DIGITS[int(digit)] for digit in digits]
    return grid("The display", [*_rows(output, "#"), " " * 26, *_rows(meant, "@")], LEGEND)


def _rows(words: list[str], lit: str) -> list[str]:
    return [
        "  ".join(
            "".join(lit if c in word else c if c == " " else "." for c in row) for word in words
        )
        for row in FACE
    ]
