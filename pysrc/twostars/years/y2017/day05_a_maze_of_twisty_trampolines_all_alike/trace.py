"""The first jumps one by one, and then in leaps, as the offsets are worn away from the left."""

from collections.abc import Sequence

from twostars.frames import Dots, Frame, Item, Line, Panel, Trace, cells, series, window
from twostars.kernel import Memory
from twostars.progress import report, share
from twostars.words import brief, plural

from .jumping import NEVER, jump, loaded
from .solution import part1, part2

ONE_BY_ONE = 50  # jumps
LEAPS = 100
BARS = 400


def trace(offsets: list[int], part: int) -> Trace:
    with share(0, 0.2):
        total = part1(offsets) if part == 1 else part2(offsets)
    with Memory() as memory:
        live, at, jumps = loaded(memory, offsets), 0, 0
        lowest = min(0, *live[:])
        yield Frame("The jumps begin at the first offset.", _picture(live[:], at, lowest))
        while jumps < total - 1:
            stride = 1 if jumps < ONE_BY_ONE else max(1, min(jumps // 4, total // LEAPS))
            before, offset = at, live[at]
            at, made = jump(live, at, NEVER if part == 1 else 3, min(stride, total - 1 - jumps))
            jumps += made
            caption = f"After {jumps:,} jumps, the next is from place {at:,}."
            if made == 1:
                caption = f"Jump {jumps:,} goes from place {before:,} to {at:,}. "
                caption += f"The offset {offset:,} that it used becomes {live[before]:,}."
            yield Frame(caption, _picture(live[:], at, lowest))
            report(total + 4 * jumps, 5 * total)
        caption = f"The offset at place {at:,} leads out of the list: {plural(total, 'jump')}."
        yield Frame(caption, _picture(live[:], at, lowest), total)


def _picture(offsets: Sequence[int], at: int, lowest: int) -> list[Panel]:
    near = window(len(offsets), at, 16)
    items: list[Item] = [(brief(offsets[i]), "hot" if i == at else "plain") for i in near]
    bars = Line(list(enumerate(offsets))[:: -(-len(offsets) // BARS)], "blue")
    here = Dots([(at, offsets[at])], "hot", "the next jump")
    bounds = 0, lowest, len(offsets) - 1, max(3, *offsets)
    return [
        series("The offsets", [bars], [here], axes=("Place", "Offset"), bars=True, bounds=bounds),
        cells("Round the next jump", items, indices=near),
    ]
