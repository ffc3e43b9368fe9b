"""The sorted entries, and each lookup of the one that would complete a group."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, table
from twostars.frames.excerpts import excerpt
from twostars.progress import share, tracked
from twostars.words import brief, plural

from . import solution
from .solution import Entries

Lookup = tuple[tuple[int, ...], int, int, bool]  # chosen indices, missing value, its place, found


def trace(entries: Entries, part: int, *, target: int) -> Trace:
    with share(0, 0.1):
        answer = (solution.part1 if part == 1 else solution.part2)(entries, target=target)
    entries = sorted(entries)
    yield Frame(
        f"{plural(len(entries), 'entry', 'entries')}, sorted. The least of "
        f"{'two' if part == 1 else 'three'} that make {target:,} is at most "
        f"{target // (part + 1):,}, so only the low ones are tried.",
        [cells("The entries", excerpt(entries, {}, [0], 36))],
    )
    recent: deque[Lookup] = deque(maxlen=8)
    with share(0.1, 1):
        for lookup in _lookups(entries, part, target):
            recent.append(lookup)
            yield partial(_step, entries, recent)
            if lookup[3]:
                break
    chosen, missing, _, _ = recent[-1]
    factors = " × ".join(map(brief, [*(entries[index] for index in chosen), missing]))
    yield Frame(f"Their product is {factors} = {brief(answer)}.", _panels(entries, recent), answer)


def _lookups(entries: Entries, part: int, target: int) -> Iterator[Lookup]:
    for low in tracked(range(bisect_right(entries, target // (part + 1)))):
        middles = range(low + 1, bisect_right(entries, (target - entries[low]) // 2))
        for chosen in [(low,)] if part == 1 else [(low, middle) for middle in middles]:
            missing = target - sum(entries[index] for index in chosen)
            place = bisect_left(entries, missing, chosen[-1] + 1)
            yield chosen, missing, place, missing in entries[place : place + 1]


def _step(entries: Entries, recent: deque[Lookup]) -> Frame:
    chosen, missing, _, found = recent[-1]
    values = [entries[index] for index in chosen]
    verdict = "which is in the report" if found else "which is not in the report"
    if missing in values and not found:
        verdict = "but an entry cannot be taken twice"
    caption = f"{' + '.join(map(brief, values))} needs {brief(missing)}, {verdict}."
    return Frame(caption, _panels(entries, recent))


def _panels(entries: Entries, recent: deque[Lookup]) -> list[Panel]:
    chosen, _, place, found = recent[-1]
    tones: dict[int, Tone] = dict.fromkeys(chosen, "blue")
    if found:
        tones[place] = "gold"
    rows: list[list[Item]] = [
        [
            " + ".join(brief(entries[index]) for index in indices),
            brief(missing),
            ("present", "good") if there else ("absent", "bad"),
        ]
        for indices, missing, _, there in recent
    ]
    return [
        cells(
            "The entries",
            excerpt(entries, tones, [*chosen, place], 16),
            key={"blue": "chosen", "gold": "completes the sum"},
        ),
        table("Lookups", ["Chosen", "Needs", "Result"], rows, current=len(rows) - 1),
    ]
