"""Each group as a chart of people against questions, with the columns that count picked out."""

from functools import partial
from string import ascii_lowercase

from twostars.frames import Item, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import plural

from .solution import Group, anyone, everyone

SHOWN = 12  # people
LEGEND: Legend = {
    ".": ("no", "empty"),
    "+": ("yes, but not from everyone", "blue"),
    "*": ("yes, and the question counts", "gold"),
}


def trace(groups: list[Group], part: int) -> Trace:
    who = "anyone" if part == 1 else "everyone"

    def judge(group: Group) -> Verdict:
        counted = (anyone if part == 1 else everyone)(group)
        people, questions = plural(len(group), "person", "people"), plural(len(counted), "question")
        caption = f"This group of {people} has {questions} to which {who} said yes."
        row: list[Item] = [len(group), "".join(sorted(counted)) or ("none", "dim"), len(counted)]
        return Verdict(len(counted), caption, row, partial(_chart, group, counted, part))

    closing = f"Over {plural(len(groups), 'group')}, the count comes to {{:,}}.".format
    return tally(groups, judge, ["People", f"Yes from {who}", "Count"], closing)


def _chart(group: Group, counted: set[str], part: int) -> Panel:
    rows = [
        "".join("." if q not in person else "*" if q in counted else "+" for q in ascii_lowercase)
        for person in group[:SHOWN]
    ]
    people = "a row for each person" if len(group) <= SHOWN else f"its first {SHOWN} people"
    return grid(
        f"The group: {people}",
        ["", *rows, *[""] * (5 - len(rows))],  # groups of up to five keep the chart's height
        {mark: meaning for mark, meaning in LEGEND.items() if part == 2 or mark != "+"},
        labels=[(x, 0, question) for x, question in enumerate(ascii_lowercase)],
    )
