"""The first lines shrink one operator at a time; the rest are worked out a line at a time."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, table, window
from twostars.progress import tracked
from twostars.words import plural

from .approaches import next_step, rewritten
from .solution import Expression, evaluate

WORKED_STEPS = 45  # no further line is begun in detail after this many
LONGEST_WORKED = 200  # tokens


def trace(homework: list[Expression], part: int) -> Trace:
    sums_first, values, steps = part == 2, list[int](), 0
    rule = "sums go before products" if sums_first else "operators go from left to right"
    sheet = partial(_sheet, homework, values)

    def finished() -> Frame:
        number, value = len(values), _short(values[-1])
        caption = f"Line {number} comes to {value}. The total so far is {_short(sum(values))}."
        return Frame(caption, [_line(number, homework[number - 1], {}), sheet(number - 1)])

    caption = f"{plural(len(homework), 'line')} of homework. Brackets go first, then {rule}."
    yield Frame(caption, [_line(1, homework[0], {}), sheet(0)])
    for index, line in enumerate(tracked(homework)):
        left = line if steps < WORKED_STEPS and len(line) <= LONGEST_WORKED else []
        while len(left) > 1:
            place = next_step(left, sums_first)
            after, result = rewritten(left, place)
            lit: dict[int, Tone] = dict.fromkeys(range(place - 1, place + 2), "hot")
            done = f"{_text(left[place - 1 : place + 2])} is {_short(after[result])}."
            caption = f"Line {index + 1}: {done}"
            panels = [_line(index + 1, left, lit), _line(0, after, {result: "good"})]
            yield Frame(caption, [*panels, sheet(index)])
            left, steps = after, steps + 1
        values.append(evaluate(line, sums_first))
        yield finished
    caption = f"The homework adds up to {_short(sum(values))}."
    yield Frame(caption, [sheet(len(homework) - 1)], sum(values))


def _short(token: int | str) -> str:
    if isinstance(token, str):
        return token
    return str(token) if token < 10**24 else f"about 10^{int(token.bit_length() * 0.30103)}"


def _text(tokens: Expression) -> str:
    text = " ".join(map(_short, tokens[:60])).replace("( ", "(").replace(" )", ")")
    return text if len(text) <= 60 else text[:59] + "…"


def _line(number: int, line: Expression, tones: dict[int, Tone]) -> Panel:
    items: list[Item] = [
        (_short(line[i]), tones.get(i, "plain" if isinstance(line[i], int) else "dim"))
        for i in window(len(line), min(tones, default=0), 100)
    ]
    title = f"Line {number}" if number else "becomes"
    return cells(title, items, key={"hot": "worked out now", "good": "its result"})


def _sheet(homework: list[Expression], values: list[int], current: int) -> Panel:
    shown = window(len(homework), current, 6)
    rows: list[list[Item]] = [
        [i + 1, _text(homework[i]), _short(values[i]) if i < len(values) else ""] for i in shown
    ]
    columns = ["Line", "Expression", "Value"]
    return table("The homework", columns, rows, current=current - shown.start)
