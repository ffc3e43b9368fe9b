"""Each pair as two strips of sections, with those that both elves clean."""

from functools import partial

from twostars.frames import Item, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import plural

from .solution import Pair, part1, part2

LEGEND: Legend = {".": ("neither", "empty"), "o": ("one elf's", "blue"), "#": ("shared", "hot")}


def trace(pairs: list[Pair], part: int) -> Trace:
    step = max(span.high for pair in pairs for span in pair) // 100 + 1

    def strips(pair: Pair) -> Panel:
        marks = [[section * step in span for section in range(100)] for span in pair]
        first, second = (
            "".join(".o#"[own + (a and b)] for own, a, b in zip(row, *marks)) for row in marks
        )
        return grid("The two elves' sections", [*[first] * 4, " " * 100, *[second] * 4], LEGEND)

    def judge(pair: Pair) -> Verdict:
        first, second = pair
        counts = (part1 if part == 1 else part2)([pair])
        caption = f"{first} and {second} share {plural((first & second).size, 'section')}"
        caption += ": all of one range." if part1([pair]) else "."
        row: list[Item] = [str(first), str(second), ("yes", "good") if counts else ("no", "dim")]
        return Verdict(counts, caption, row, partial(strips, pair))

    what = "one range holds the other" if part == 1 else "the ranges overlap"
    columns = ["First", "Second", "Counts"]
    return tally(pairs, judge, columns, lambda n: f"In {plural(n, 'pair')}, {what}.")
