"""Each group as a chart of people against questions, with the columns that count picked out."""

from functools import partial
from string import ascii_lowercase

from twostars.frames import Item, Panel, Tone, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import plural

from .solution import Group, anyone, everyone

SHOWN = 12  # people
LEGEND: dict[str, tuple[str, Tone]] = {
    ".": ("no", "empty"),
    "+": ("yes, but not from everyone", "blue"),
    "*": ("yes, and the question counts", "gold"),
}


def trace(groups: list[Group], part: int) -> Trace:
    who = "anyone" if part == 1 else "everyone"

    def judge(index: int) -> Verdict:
        group = groups[index]
        counted = (anyone if part == 1 else everyone)(group)
        caption = (
            f"Group {index + 1:,}, of {plural(len(group), 'person', 'people')}, has "
            f"{plural(len(counted), 'question')} to which {who} said yes."
        )
        row: list[Item] = [len(group), "".join(sorted(counted)) or ("none", "dim"), len(counted)]
        return Verdict(len(counted), caption, row, partial(_chart, index, group, counted, part))

    def closing(total: int) -> str:
        return f"Over {plural(len(groups), 'group')}, the count comes to {total:,}."

    return tally(range(len(groups)), judge, ["People", f"Yes from {who}", "Count"], closing)


def _chart(index: int, group: Group, counted: set[str], part: int) -> Panel:
    rows = [
        "".join("." if q not in person else "*" if q in counted else "+" for q in ascii_lowercase)
        for person in group[:SHOWN]
    ]
    people = "a row for each person" if len(group) <= SHOWN else f"its first {SHOWN} people"
    return grid(
        f"Group {index + 1:,}: {people}",
        ["", *rows, *[""] * (5 - len(rows))],  # groups of up to five keep the chart's height
        {mark: meaning for mark, meaning in LEGEND.items() if part == 2 or mark != "+"},
        labels=[(x, 0, question) for x, question in enumerate(ascii_lowercase)],
    )
