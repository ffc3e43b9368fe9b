"""Each password letter by letter, with its verdict and the reason."""

from functools import partial

from twostars.frames import Item, Key, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, plural

from .solution import Entry, part1, part2

SHOWN = 40  # letters


def trace(entries: list[Entry], part: int) -> Trace:
    def judge(entry: Entry) -> Verdict:
        low, high, letter, password = entry
        valid = (part1 if part == 1 else part2)([entry])
        reason, finding = (_by_count if part == 1 else _by_position)(entry)
        word = "valid" if valid else "invalid"
        row: list[Item] = [f"{low}-{high} {letter}", clipped(password)]
        row.append((f"{word}: {reason}", "good" if valid else "bad"))
        caption = f"This password is {word}: {finding}."
        return Verdict(valid, caption, row, partial(_letters, entry, part))

    closing = f"Valid passwords: {{:,}} of {len(entries):,}.".format
    return tally(entries, judge, ["Policy", "Password", "Verdict"], closing)


def _by_count(entry: Entry) -> tuple[str, str]:
    low, high, letter, password = entry
    count = password.count(letter)
    reason = "too few" if count < low else "too many" if count > high else "in range"
    return reason, f"it has “{letter}” {plural(count, 'time')}, and needs it {low} to {high} times"


def _by_position(entry: Entry) -> tuple[str, str]:
    first, second, letter, password = entry
    hits = sum(password[place - 1 : place] == letter for place in (first, second))
    reason = ("neither", "just one", "both")[hits]
    return reason, f"“{letter}” is at {reason} of the positions {first} and {second}"


def _letters(entry: Entry, part: int) -> Panel:
    first, second, letter, password = entry
    places = range(1, len(password) + 1)
    shown = sorted({*places[:SHOWN], *(p for p in (first, second) if part == 2 and p in places)})

    def tone(place: int) -> Tone:
        if part == 2 and place not in (first, second):
            return "dim"
        return "blue" if password[place - 1] == letter else "violet" if part == 2 else "dim"

    key: Key = {"blue": f"is “{letter}”", "violet": "is another letter"}
    title = f"Policy {first}-{second} {letter}"
    if len(shown) < len(password):
        title += f": {len(shown)} of {len(password):,} letters"
    return cells(title, [(password[p - 1], tone(p)) for p in shown], indices=shown, key=key)
