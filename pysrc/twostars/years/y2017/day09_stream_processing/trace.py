"""The stream passing by: each group at its depth, or each piece of garbage taken apart."""

import re
from functools import partial
from itertools import accumulate

from twostars.frames import Dots, Item, Key, Line, Panel, Trace, cells, series, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, plural

from .solution import counted

KEY: Key = {"blue": "its ends", "good": "counted", "dim": "cancelled"}


def trace(tokens: list[str], part: int) -> Trace:
    depths = list(accumulate((token == "{") - (token == "}") for token in tokens))

    def group(at: int) -> Verdict:
        caption = f"A group opens at depth {depths[at]:,}, which is its score."
        around = "".join("<…>" if token[0] == "<" else token for token in tokens[at : at + 12])
        return Verdict(depths[at], caption, [clipped(around), depths[at]], partial(nesting, at))

    def nesting(at: int) -> Panel:
        near = window(len(tokens), at, 120)
        line = Line([(index, depths[index]) for index in near], "blue")
        garbage = [(index, depths[index]) for index in near if tokens[index][0] == "<"]
        dots = [Dots(garbage, "dim", "garbage"), Dots([(at, depths[at])], "hot", "this group")]
        return series("The nesting", [line], dots, axes=("Token", "Depth"))

    def garbage(token: str) -> Verdict:
        count = counted(token)
        caption = f"This garbage holds {plural(count, 'character')} that nothing cancels."
        return Verdict(count, caption, [clipped(token), count], partial(_taken_apart, token))

    if part == 1:
        openers = [at for at, token in enumerate(tokens) if token == "{"]
        return tally(openers, group, ["From here", "Score"], lambda n: f"The groups score {n:,}.")
    return tally(
        [token for token in tokens if token[0] == "<"],
        garbage,
        ["Garbage", "Counted"],
        lambda total: f"The garbage holds {plural(total, 'character')} in all.",
    )


def _taken_apart(garbage: str) -> Panel:
    pieces = re.findall("!?.", garbage[1:-1])
    items: list[Item] = [(piece, "dim" if piece[0] == "!" else "good") for piece in pieces[:60]]
    items += [("…", "plain")] * (len(pieces) > 60)
    return cells("The garbage", [("<", "blue"), *items, (">", "blue")], key=KEY)
