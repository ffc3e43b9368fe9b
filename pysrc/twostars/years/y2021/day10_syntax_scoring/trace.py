"""Each line as far as it is in order, and what is then on the stack."""

from functools import partial

from twostars.frames import Item, Key, Panel, Trace, cells
from twostars.frames.ledgers import Ledger, Verdict, tally
from twostars.words import brief, clipped

from .solution import PENALTY, check, part2, score

KEY: Key = {"bad": "illegal", "dim": "not read", "good": "added"}


def trace(lines: list[str], part: int) -> Trace:
    if part == 1:
        return tally(lines, _judge, ["Points"], lambda total: f"The errors score {total:,}.")
    return _completing(lines)


def _judge(line: str) -> Verdict:
    _, illegal, owed = check(line)
    due = f"“{owed[0]}” is due" if owed else "nothing is open"
    caption = f"“{illegal}” comes where {due}." if illegal else "This line is not corrupted."
    points = PENALTY.get(illegal, 0)
    return Verdict(points, caption, [brief(points)], partial(_brackets, line))


def _completing(lines: list[str]) -> Trace:
    answer, ledger = part2(lines), Ledger("Incomplete lines, by score", "Rank", "Added", "Score")
    unfinished = [
        (owed, line) for line in lines for _, bad, owed in [check(line)] if owed and not bad
    ]
    unfinished.sort(key=lambda pair: score(pair[0]))
    for rank, (owed, line) in enumerate(unfinished[: len(unfinished) // 2 + 1], 1):
        row = [str(rank), clipped(owed), brief(score(owed))]
        yield ledger.step(f"“{row[1]}” completes this line.", row, partial(_brackets, line))
    yield ledger.end(f"This is the middle score of {len(unfinished):,}: {brief(answer)}.", answer)


def _brackets(line: str) -> Panel:
    read, illegal, owed = check(line)
    items: list[Item] = [*line[:read][-120:]]
    if illegal:
        items.append((illegal, "bad"))
        items += [(bracket, "dim") for bracket in line[read + 1 :][:120]]
    else:
        items += [(bracket, "good") for bracket in owed[:120]]
    return cells("The line", items, key=KEY)
