"""Part 1 judges each ticket. Part 2 shows the table of fields and columns emptying to an order."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, grid, table, window
from twostars.lib.assigning import eliminations
from twostars.lib.matching import assignment
from twostars.words import plural

from . import solution
from .solution import Notes, Options, Ticket, fields_suited, is_departure, options_of

SHOWN = 40  # fields
RECENT = 8  # tickets
BATCH = 8  # tickets that are shown one by one, and then in each step
LEGEND: dict[str, tuple[str, Tone]] = {
    ".": ("ruled out", "empty"),
    "x": ("just ruled out", "bad"),
    "o": ("still possible", "blue"),
    "#": ("settled", "green"),
    "D": ("departure field", "gold"),
}


def trace(notes: Notes, part: int) -> Trace:
    return _judging(notes) if part == 1 else _ordering(notes)


def _judging(notes: Notes) -> Trace:
    suited = fields_suited(notes.rules, notes.nearby)
    rows: list[list[Item]] = []
    rate = invalid = 0

    def panels(ticket: Ticket) -> list[Panel]:
        first = next((place for place, value in enumerate(ticket) if not suited[value]), 0)
        shown = [ticket[place] for place in window(len(ticket), first, SHOWN)]
        values: list[Item] = [(value, "plain" if suited[value] else "bad") for value in shown]
        return [
            cells("This ticket", values, key={"bad": "fits no field"}),
            table("Nearby tickets", ["Ticket", "Verdict", "Error rate"], rows[-RECENT:]),
        ]

    def frame(caption: str, ticket: Ticket) -> Frame:
        return Frame(caption, panels(ticket))

    for number, ticket in enumerate(notes.nearby, 1):
        wrong = [value for value in ticket if not suited[value]]
        rate, invalid = rate + sum(wrong), invalid + bool(wrong)
        listed = " or ".join(map(str, wrong[:5])) + " or others" * (len(wrong) > 5)
        reason = f"no field allows {listed}" if wrong else "every value fits some field"
        rows.append([number, (reason, "bad" if wrong else "good"), f"{rate:,}"])
        verdict = "invalid" if wrong else "valid"
        yield partial(frame, f"Ticket {number:,} is {verdict}: {reason}.", ticket)
    caption = f"With {plural(invalid, 'invalid ticket')}, the error rate is {rate:,}."
    yield Frame(caption, panels(notes.nearby[-1]) if rows else panels([])[1:], rate)


def _ordering(notes: Notes) -> Trace:
    rules, yours, nearby = notes
    answer = solution.part2(notes)
    suited = fields_suited(rules, [*nearby, yours])
    valid = [(f"Ticket {n:,}", t) for n, t in enumerate(nearby, 1) if all(map(suited.get, t))]
    if len(dict(eliminations(options_of(rules, nearby)))) < len(rules):
        usable = all(map(suited.get, yours)) and assignment(options_of(rules, [*nearby, yours]))
        valid += [("Your ticket", yours)] if usable else []
    fitting = [(1 << len(rules)) - 1] * len(rules)  # for each column, a bit for each field
    settled: dict[str, int] = {}

    def frame(caption: str, before: list[int]) -> Frame:
        return Frame(caption, _panels(notes, before, fitting, settled))

    yield frame("At first, any field could be in any column.", fitting)
    batches = [[entry] for entry in valid[:BATCH]]
    batches += [valid[start : start + BATCH] for start in range(BATCH, len(valid), BATCH)]
    for batch in batches:
        before = fitting
        for _, ticket in batch:
            fitting = [fit & suited[value] for fit, value in zip(fitting, ticket)]
        if lost := sum((old ^ new).bit_count() for old, new in zip(before, fitting)):
            name = batch[0][0] if len(batch) == 1 else f"The next {len(batch)} valid tickets"
            caption = f"{name} ruled out {plural(lost, 'pairing')} of a field with a column."
            yield partial(frame, caption, before)
    options: Options = {
        name: [column for column, fit in enumerate(fitting) if fit >> field & 1]
        for field, name in enumerate(rules)
    }
    for name, column in eliminations(options):
        settled[name], before = column, fitting
        fitting = [0 if place == column else fit for place, fit in enumerate(fitting)]
        caption = f"Only column {column + 1} was left for “{name}”, so no other field can have it."
        yield partial(frame, caption, before)
    if len(settled) < len(rules):
        settled, fitting = assignment(options) or {}, [0] * len(rules)
        yield frame("Several orders fit the rest, and all give one product. Here is one.", fitting)
    factors = [str(yours[settled[name]]) for name in rules if is_departure(name)]
    shown = " × ".join(factors) if len(factors) <= 8 else plural(len(factors), "value")
    caption = f"The answer is the product of your ticket's departure fields: {shown}."
    yield Frame(caption, _panels(notes, fitting, fitting, settled), answer)


def _panels(
    notes: Notes, before: list[int], fitting: list[int], settled: dict[str, int]
) -> list[Panel]:
    names = list(notes.rules)[:SHOWN]
    margin = min(24, max(map(len, names))) // 2 + 2

    def cell(field: int, column: int) -> str:
        if settled.get(names[field]) == column:
            return "D" if is_departure(names[field]) else "#"
        return "o" if fitting[column] >> field & 1 else "x" if before[column] >> field & 1 else "."

    places = range(len(names))
    rows = [" " * margin + "".join(cell(field, column) for column in places) for field in places]
    tones: dict[int, Tone] = {c: "gold" if is_departure(f) else "green" for f, c in settled.items()}
    return [
        grid(
            "Fields and columns" + f" (the first {SHOWN})" * (len(fitting) > SHOWN),
            rows,
            LEGEND,
            labels=[(0, field, name[:24]) for field, name in enumerate(names)],
        ),
        cells(
            "Your ticket",
            [(notes.yours[column], tones.get(column, "plain")) for column in places],
            indices=range(1, len(names) + 1),
            key={"green": "field known", "gold": "departure field"},
        ),
    ]
