"""Each string, with a row for each rule that marks the letters that meet or break it."""

import re
from functools import partial

from twostars.frames import Item, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, listed, plural

from .solution import DOUBLE, RULES, Rule, nice

SHOWN = 32  # letters


def trace(strings: list[str], part: int) -> Trace:
    rules = RULES[part]

    def judge(string: str) -> Verdict:
        broken = listed([rule.name for rule in rules if not nice([string], rule)] or [""])
        verdict = f"naughty, by the rule on {broken}" if broken else "nice"
        row: list[Item] = [clipped(string), ("naughty", "bad") if broken else ("nice", "good")]
        caption = f"“{clipped(string)}” is {verdict}."
        return Verdict(not broken, caption, row, partial(_marked, string, rules))

    return tally(
        strings, judge, ["String", "Verdict"], lambda n: f"The list has {plural(n, 'nice string')}."
    )


def _marked(string: str, rules: tuple[Rule, ...]) -> Panel:
    rows = [string[:SHOWN]]
    for rule in rules:
        row = ["."] * len(string)
        if found := re.search(rule.pattern, string):
            for group in [0] if rule is DOUBLE else range(1, len(found.groups()) + 1):
                row[slice(*found.span(group))] = ("#" if rule.wanted else "!") * len(found[group])
        rows.append("".join(row[:SHOWN]))
    legend: Legend = {".": ("", "empty"), "#": ("met", "good"), "!": ("broken", "bad")}
    return grid("The rules", rows, legend, letters=True)
