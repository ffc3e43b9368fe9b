"""The first pairs bit by bit, and then the matches as they mount up."""

from itertools import islice, pairwise

from twostars.frames import Frame, Legend, Line, Panel, Trace, grid, series
from twostars.progress import tracked
from twostars.words import plural

from .approaches import duel
from .judging import LOW_BITS
from .solution import Values, matches

SINGLY, LEAPS = 12, 80
LEGEND: Legend = {"0": ("0", "dim"), "1": ("1", "blue")}


def trace(values: Values, part: int, *, pairs: int) -> Trace:
    for number, (a, b) in enumerate(islice(duel(values, part == 2), min(pairs, SINGLY)), 1):
        differing = ((a ^ b) & LOW_BITS).bit_count()
        verdict = f"They differ in {differing} of" if differing else "They match in"
        caption = f"Pair {number}: {a:,} and {b:,}. {verdict} their lowest 16 bits."
        yield Frame(caption, [_bits(a, b)])
    stops = sorted({pairs * leap // LEAPS for leap in range(LEAPS + 1)})
    counts, total = [(0, 0)], 0

    def picture() -> list[Panel]:
        chance = Line([(0, 0), (pairs, pairs / 2 ** (16 if part == 1 else 14))], "dim", "by chance")
        lines = [chance, Line(counts, "blue", "counted")]
        return [series("The judge's count", lines, axes=("pairs", "matches"))]

    stretches = list(pairwise(stops))
    for stop, count in zip(stops[1:], matches(values, tracked(stretches), part == 2)):
        total += count
        counts.append((stop, total))
        yield Frame(f"After {plural(stop, 'pair')}, the count is {total:,}.", picture())
    yield Frame(f"The judge has found {plural(total, 'match', 'matches')}.", picture(), total)


def _bits(a: int, b: int) -> Panel:
    rows = [f"{value & LOW_BITS:016b}" for value in (a, b)]
    unlike = [(x, y) for x in range(16) for y in (0, 1) if rows[0][x] != rows[1][x]]
    return grid("The lowest bits: A above B", rows, LEGEND, lit=unlike, letters=True)
