"""The sorted entries, and each lookup of the one that would complete a group."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells
from twostars.frames.excerpts import excerpt
from twostars.frames.ledgers import Ledger
from twostars.progress import share, tracked
from twostars.words import brief, plural

from .solution import Entries, part1, part2

KEY: Key = {"blue": "chosen", "gold": "completes the sum"}


def trace(entries: Entries, part: int, *, target: int) -> Trace:
    with share(0, 0.1):
        answer = (part1 if part == 1 else part2)(entries, target=target)
    entries, ledger = sorted(entries), Ledger("Lookups", "Chosen", "Needs", "Result")

    def picture(chosen: list[int], place: int, found: bool) -> Panel:
        tones: dict[int, Tone] = {place: "gold"} if found else {}
        tones |= dict.fromkeys(chosen, "blue")
        return cells("The entries", excerpt(entries, tones, [*chosen, place], 16), key=KEY)

    caption = f"{plural(len(entries), 'entry', 'entries')}, sorted. Only the low ones are tried: "
    caption += f"the least of {part + 1} that make {target:,} is at most {target // (part + 1):,}."
    yield Frame(caption, [cells("The entries", excerpt(entries, {}, [0], 36))])
    for chosen in _choices(entries, part, target):
        values = [entries[index] for index in chosen]
        missing, terms = target - sum(values), " + ".join(map(brief, values))
        place = bisect_left(entries, missing, chosen[-1] + 1)
        found = missing in entries[place : place + 1]
        verdict = "which is in the report" if found else "which is not among the other entries"
        row: list[Item] = [
            terms,
            brief(missing),
            ("present", "good") if found else ("absent", "bad"),
        ]
        caption = f"{terms} needs {brief(missing)}, {verdict}."
        yield ledger.step(caption, row, partial(picture, chosen, place, found))
        if found:
            break
    factors = " × ".join(map(brief, [*values, missing]))
    yield ledger.end(f"Their product is {factors} = {brief(answer)}.", answer)


def _choices(entries: Entries, part: int, target: int) -> Iterator[list[int]]:
    for low in tracked(range(bisect_right(entries, target // (part + 1)))):
        middles = range(low + 1, bisect_right(entries, (target - entries[low]) // 2))
        yield from [[low]] if part == 1 else ([low, middle] for middle in middles)
