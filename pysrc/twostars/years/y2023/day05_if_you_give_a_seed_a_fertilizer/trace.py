"""Number lines, one under another, and the seeds or their ranges crossing from each to the next."""

from twostars.frames import Dots, Frame, Line, Trace, path
from twostars.lib.intervals import Span, merged
from twostars.words import brief, plural

from .solution import Almanac, Rule, pieces, seed_ranges, single_seeds

MARGIN, WIDTH, GAP = 26, 100, 8
DRAWN = 100  # pieces of one map


def trace(almanac: Almanac, part: int) -> Trace:
    levels = [single_seeds(almanac) if part == 1 else seed_ranges(almanac)]
    moves: list[list[Rule]] = []
    for _, rules in almanac.maps:
        moves.append(list(pieces(levels[-1], rules)))
        levels.append(merged(piece.shifted(shift) for piece, shift in moves[-1]))
    kinds = ["seed", *(target for target, _ in almanac.maps)]
    top = max(1, *(span.high for spans in levels for span in spans))

    def at(number: int, level: int) -> tuple[float, float]:
        return round(WIDTH * number / top, 1), GAP * level

    def frame(caption: str, level: int, *marked: Line) -> Frame:
        shown = range(max(0, level - 7), level + 1)
        lines = [
            Line([at(piece.low, row), at(piece.low + shift, row + 1)], "dim")
            for row in shown[:-1]
            for piece, shift in moves[row][:DRAWN]
        ]
        bars = [[at(end, row) for end in span] for row in shown for span in levels[row][:DRAWN]]
        lines += [Line(bar, "blue") for bar in bars if part == 2]
        names = Dots(
            [(-MARGIN, GAP * row) for row in shown], "dim", names=kinds[shown[0] : level + 1]
        )
        dots = [names, Dots([bar[0] for bar in bars if part == 1], "blue")]
        bounds = -MARGIN, GAP * shown[0], WIDTH, GAP * (shown[0] + 7)
        title = f"The numbers from 0 to {brief(top)}"
        return Frame(caption, [path(title, [*lines, *marked], dots, bounds=bounds, ruled=False)])

    noun = "number" if part == 1 else "range"
    yield frame(f"The seeds are {plural(len(levels[0]), noun)}.", 0)
    for level, cut in enumerate(moves, 1):
        moved = sum(bool(shift) for _, shift in cut)
        count = plural(len(cut), "number" if part == 1 else "piece")
        yield frame(f"The map to {kinds[level]} moves {moved:,} of {count}.", level)
    way = _way_back(levels[-1][0], moves)
    caption = f"Seed {brief(way[0])} has the lowest location, {brief(way[-1])}."
    line = Line([at(n, level) for level, n in enumerate(way)][-8:], "gold", "the best seed")
    yield frame(caption, len(moves), line)._replace(answer=way[-1])


def _way_back(best: Span, moves: list[list[Rule]]) -> list[int]:
    """The numbers, from a seed on, that lead to the start of a range of locations."""
    way = [best.low]
    for cut in reversed(moves):
        way.append(next(way[-1] - shift for piece, shift in cut if way[-1] - shift in piece))
    return way[::-1]
