"""Each history's triangle of differences, with the new value at the end of every row."""

from functools import partial

from twostars.frames import Item, Panel, Trace, table
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import History, differences, predict

SHOWN = 4  # numbers of a row
DEPTH = 22


def trace(histories: list[History], part: int) -> Trace:
    onward = 1 if part == 1 else -1
    word = "next" if part == 1 else "earlier"

    def judge(history: History) -> Verdict:
        value, depth = predict(history[::onward]), len(list(differences(history)))
        caption = (
            f"After {plural(depth, 'round')} of differences, the {word} value is {brief(value)}."
        )
        return Verdict(value, caption, [depth, brief(value)], partial(_triangle, history, onward))

    return tally(
        histories,
        judge,
        ["Rounds", "Value"],
        lambda total: f"The {word} values add up to {brief(total)}.",
    )


def _triangle(history: History, onward: int) -> Panel:
    longer = [*history[::onward], predict(history[::onward])][::onward]
    levels = list(differences(longer))
    levels.append([0] * (len(longer) - len(levels)))
    rows = []
    for level in levels[:DEPTH]:
        *known, new = level[::onward]
        row: list[Item] = [*[""] * SHOWN, *map(brief, known[-SHOWN:]), (brief(new), "hot")]
        rows.append(row[-SHOWN - 1 :][::onward])
    columns = [*[""] * SHOWN, "New"][::onward]
    return table(f"Differences, at the {'end' if onward == 1 else 'start'}", columns, rows)
