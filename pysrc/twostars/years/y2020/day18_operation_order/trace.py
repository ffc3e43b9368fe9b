"""The first lines shrink one operator at a time; the rest are worked out a line at a time."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, window
from twostars.frames.ledgers import Ledger
from twostars.progress import tracked
from twostars.words import brief, plural

from .approaches import next_step, rewritten
from .solution import Expression, evaluate

WORKED_STEPS = 45  # no further line is begun in detail after this many
LONGEST_WORKED = 200  # tokens


def trace(homework: list[Expression], part: int) -> Trace:
    sums_first, total, steps = part == 2, 0, 0
    ledger = Ledger("The homework", "Line", "Value", "Total")
    rule = "sums go before products" if sums_first else "operators go from left to right"
    caption = f"{plural(len(homework), 'line')} of homework. Brackets go first, then {rule}."
    yield Frame(caption, [_line("Line 1", homework[0], {})])
    for number, line in enumerate(tracked(homework), 1):
        title = f"Line {number:,}"
        left = line if steps < WORKED_STEPS and len(line) <= LONGEST_WORKED else []
        while len(left) > 1:
            place = next_step(left, sums_first)
            after, result = rewritten(left, place)
            lit: dict[int, Tone] = dict.fromkeys(range(place - 1, place + 2), "hot")
            worked = " ".join(map(_word, left[place - 1 : place + 2]))
            caption = f"{title}: {worked} is {_word(after[result])}."
            panels = [_line(title, left, lit), _line("becomes", after, {result: "good"})]
            yield Frame(caption, panels)
            left, steps = after, steps + 1
        value = evaluate(line, sums_first)
        total += value
        row: list[Item] = [number, brief(value), brief(total)]
        caption = f"{title} comes to {brief(value)}."
        yield ledger.step(caption, row, partial(_line, title, line, {}))
    yield ledger.end(f"The homework adds up to {brief(total)}.", total)


def _word(token: int | str) -> str:
    return token if isinstance(token, str) else brief(token)


def _line(title: str, line: Expression, tones: dict[int, Tone]) -> Panel:
    items: list[Item] = [
        (_word(line[i]), tones.get(i, "plain" if isinstance(line[i], int) else "dim"))
        for i in window(len(line), min(tones, default=0), 100)
    ]
    return cells(title, items, key={"hot": "worked out now", "good": "its result"})
