"""The space as a sheet of slices, with what each cycle switched on and off."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.lib.bitboard import Board, to_rows, without
from twostars.words import plural

from .solution import Space, active, boot
from .sums import Place

FARTHEST = 6  # slices shown along an axis, beyond the first
SIDES = {0: 150, 1: 36, 2: 20}  # the most cubes shown across a slice, by the extra axes drawn
ACROSS = 4  # slices in a row, when there is one extra axis
LEGEND: Legend = {
    ".": ("inactive", "empty"),
    "#": ("active", "blue"),
    "+": ("just switched on", "hot"),
    "-": ("just switched off", "violet"),
}


def trace(rows: list[str], part: int, *, dimensions: int, cycles: int) -> Trace:
    stride = len(rows[0]) + 2 * cycles
    sheet = partial(_sheet, len(rows[0]), len(rows), stride, dimensions - 2)

    def changes(done: int, before: Space, after: Space) -> Frame:
        before = {place: board << stride + 1 for place, board in before.items()}
        kept = active({place: board & before.get(place, 0) for place, board in after.items()})
        caption = (
            f"Cycle {done:,} switched {plural(active(after) - kept, 'cube')} on "
            f"and {active(before) - kept:,} off."
        )
        return Frame(caption, [sheet(done, before, after)])

    def state(done: int, space: Space) -> Frame:
        when = f"After {plural(done, 'cycle')}" if done else "At the start"
        caption = f"{when}: {plural(active(space), 'active cube')} in {dimensions} dimensions."
        if done and dimensions > 2:
            caption += " The slices on the negative side mirror these."
        answer = active(space) if done == cycles else None
        return Frame(caption, [sheet(done, space, space)], answer)

    spaces = boot(rows, dimensions, cycles)
    before = next(spaces)
    yield state(0, before)
    for done, after in enumerate(spaces, 1):
        yield partial(changes, done, before, after)
        yield state(done, after) if done == cycles else partial(state, done, after)
        before = after


def _layout(extra: int, reach: int) -> list[list[tuple[str, Place]]]:
    """Rows of slices, each with its label. Axes past the fourth are held at 0."""
    near = range(reach + 1)
    if extra == 0:
        return [[("", ())]]
    if extra == 1:
        return [[(f"z = {z}", (z,)) for z in near[top : top + ACROSS]] for top in near[::ACROSS]]
    flat = (0,) * (extra - 2)
    return [[("" if w else f"z = {z}", (*flat, *sorted((z, w)))) for z in near] for w in near]


def _sheet(
    width: int, height: int, stride: int, extra: int, done: int, before: Space, after: Space
) -> Panel:
    most = SIDES[min(2, extra)]
    width, height = width + 2 * done, height + 2 * done
    across, down = min(width, most), min(height, most)
    corner = (height - down) // 2 * stride + (width - across) // 2

    def drawn(place: Place) -> list[str]:
        old, new = (_cut(space.get(place, 0), corner, down * stride) for space in (before, after))
        layers = {"#": new, "+": without(new, old), "-": without(old, new)}
        return to_rows(layers, across, down, stride)

    lines: list[str] = []
    labels = []
    margin = 2 + across * (1 + min(done, FARTHEST)) // 10 if extra > 1 else 0
    gap = " " * (1 + across // 16)
    for w, row in enumerate(_layout(extra, min(done, FARTHEST))):
        if row[0][0]:
            lines += [""] * (1 + down // 6)
            y, pitch = len(lines) - 1 - (extra > 1 and down > 14), across + len(gap)
            labels += [(margin + i * pitch, y, name) for i, (name, _) in enumerate(row)]
        elif w:
            lines += [""] * len(gap)
        if margin:
            labels.append((0, len(lines) + down // 2, f"w = {w}"))
        slices = [drawn(place) for _, place in row]
        lines += (" " * margin + gap.join(strips) for strips in zip(*slices))
    title = "The plane" if extra == 0 else "Slices" + ", at 0 on the other axes" * (extra > 2)
    title += " (the middle)" * (max(width, height) > most)
    longest = max(map(len, lines))
    return grid(title, [line.ljust(longest) for line in lines], LEGEND, labels=labels)


def _cut(board: Board, start: int, length: int) -> Board:
    return board >> start & (1 << length) - 1
