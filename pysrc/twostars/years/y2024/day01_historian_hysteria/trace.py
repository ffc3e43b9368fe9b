"""The two lists climbing side by side, or how often the right one holds each number."""

from collections import Counter
from functools import partial

from twostars.frames import Item, Panel, Trace, cells, window
from twostars.frames.ledgers import Ledger, Verdict, tally
from twostars.words import brief, plural

from .solution import Lists


def trace(lists: Lists, part: int) -> Trace:
    return _pairing(lists) if part == 1 else _counting(lists)


def _pairing(lists: Lists) -> Trace:
    left, right = map(sorted, lists)
    ledger, total = Ledger("Pairs", "Left", "Right", "Distance", "Total"), 0
    for rank, (one, other) in enumerate(zip(left, right)):
        gap = abs(one - other)
        total += gap
        yield ledger.step(
            f"The next smallest are {brief(one)} and {brief(other)}, {brief(gap)} apart.",
            [brief(number) for number in (one, other, gap, total)],
            partial(_around, "The left list, sorted", left, rank),
            partial(_around, "The right list, sorted", right, rank),
        )
    yield ledger.end(f"The distances add up to {brief(total)}.", total)


def _around(title: str, numbers: list[int], rank: int) -> Panel:
    shown = window(len(numbers), rank, 7)
    items: list[Item] = [(brief(numbers[i]), "hot" if i == rank else "plain") for i in shown]
    return cells(title, items, indices=[i + 1 for i in shown])


def _counting(lists: Lists) -> Trace:
    times = Counter(lists.right)
    commonest = dict(times.most_common(14))

    def counts(number: int) -> Panel:
        items: list[Item] = [(n, "hot" if of == number else "plain") for of, n in commonest.items()]
        return cells("Counts of the commonest on the right", items, indices=map(brief, commonest))

    def look_up(number: int) -> Verdict:
        caption = f"{brief(number)} comes {plural(times[number], 'time')} in the right list."
        row: list[Item] = [brief(number), (times[number], "good" if times[number] else "dim")]
        return Verdict(number * times[number], caption, row, partial(counts, number))

    columns = ["Left", "Times on the right"]
    return tally(lists.left, look_up, columns, lambda n: f"The similarity score is {brief(n)}.")
