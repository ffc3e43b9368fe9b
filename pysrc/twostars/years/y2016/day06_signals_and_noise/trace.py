"""A column at a time: how often each letter comes, and the one that stands out."""

from collections import Counter

from twostars.frames import Frame, Item, Key, Trace, cells, window
from twostars.words import plural

from .solution import message


def trace(rows: list[str], part: int) -> Trace:
    answer = message(rows, max if part == 1 else min)
    rank = "most common" if part == 1 else "least common"
    key: Key = {"hot": rank}
    for index, (column, winner) in enumerate(zip(zip(*rows), answer)):
        counts = dict(sorted(Counter(column).items()))
        items: list[Item] = [(n, "hot" if c == winner else "plain") for c, n in counts.items()]
        votes = cells(f"Letters in column {index + 1:,}", items, indices=counts, key=key)
        shown = window(len(answer), index, 24)
        found: list[Item] = [(answer[i], "good") if i <= index else ("?", "dim") for i in shown]
        caption = f"The {rank} letter is {winner}, which comes {plural(counts[winner], 'time')}."
        yield Frame(caption, [votes, cells("The message", found)])
    whole: list[Item] = [(letter, "gold") for letter in answer[:200]]
    yield Frame("Every column has given its letter.", [votes, cells("The message", whole)], answer)
