"""Each line, with its first digit and its last picked out."""

from functools import partial
from re import Match

from twostars.frames import Item, Key, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped

from .solution import DIGIT, DIGIT_OR_WORD, calibration, ends

KEY: Key = {"blue": "first digit", "green": "last digit", "hot": "both"}


def trace(lines: list[str], part: int) -> Trace:
    def judge(line: str) -> Verdict:
        first, final = ends(line, DIGIT if part == 1 else DIGIT_OR_WORD)
        value = calibration(first, final)
        caption = f"The first digit is “{first[1]}” and the last is “{final[1]}”: {value}."
        return Verdict(value, caption, [clipped(line), value], partial(_marked, line, first, final))

    return tally(lines, judge, ["Line", "Value"], lambda total: f"The values add up to {total:,}.")


def _marked(line: str, first: Match[str], final: Match[str]) -> Panel:
    tones: dict[int, Tone] = dict.fromkeys(range(*first.span(1)), "blue")
    tones |= {at: "hot" if at in tones else "green" for at in range(*final.span(1))}
    items: list[Item] = [(mark, tones.get(at, "dim")) for at, mark in enumerate(clipped(line, 80))]
    return cells("The line", items, key=KEY)
