"""Each string, with the letters that meet or break each rule marked."""

import re
from functools import partial

from twostars.frames import Item, Key, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, listed, plural

from .solution import DOUBLE, RULES, Rule, nice

SHOWN = 32  # letters
TONES: tuple[Tone, ...] = "blue", "green", "bad"  # of a part's rules, in order


def trace(strings: list[str], part: int) -> Trace:
    rules = RULES[part]

    def judge(string: str) -> Verdict:
        broken = [rule for rule in rules if not nice([string], rule)]
        faults = [f"{'lacks' if rule.wanted else 'has'} {rule.name}" for rule in broken]
        verdict = f"naughty: it {listed(faults)}" if broken else "nice"
        row: list[Item] = [clipped(string), ("naughty", "bad") if broken else ("nice", "good")]
        caption = f"“{clipped(string)}” is {verdict}."
        return Verdict(not broken, caption, row, partial(_marked, string, rules))

    return tally(
        strings, judge, ["String", "Verdict"], lambda n: f"The list has {plural(n, 'nice string')}."
    )


def _marked(string: str, rules: tuple[Rule, ...]) -> Panel:
    tones: dict[int, Tone] = {}
    for rule, tone in zip(rules, TONES):
        if found := re.search(rule.pattern, string):
            for group in [0] if rule is DOUBLE else range(1, len(found.groups()) + 1):
                for at in range(*found.span(group)):
                    tones[at] = "violet" if at in tones and rule.wanted else tone
    letters: list[Item] = [(c, tones.get(at, "plain")) for at, c in enumerate(string[:SHOWN])]
    key: Key = {tone: rule.name for rule, tone in zip(rules, TONES)}
    return cells("The string", letters, key={**key, "violet": "two rules"})
