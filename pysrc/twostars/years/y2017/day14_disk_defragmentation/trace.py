"""The disk filling in, a hash to a row; in part 2, its regions found one by one."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import disk_of, hashes, regions

COLOURS = "abc"
LEGEND: Legend = {
    "0": ("free", "empty"),
    "1": ("used", "solid"),
    "a": ("counted", "blue"),
    "b": ("counted", "green"),
    "c": ("counted", "violet"),
    "x": ("just counted", "hot"),
}


def trace(key: str, part: int, *, rows: int) -> Trace:
    numbers = hashes(key, rows)
    return _rows(key, numbers) if part == 1 else _regions(disk_of(numbers))


def _rows(key: str, numbers: list[int]) -> Trace:
    written, used = disk_of(numbers).rows(), 0

    def picture(done: int) -> list[Panel]:
        shown = [row.replace("1", "a") for row in written[:done]]
        shown += [row.replace("1", "x") for row in written[done : done + 1]]
        shown += ["0" * 128] * (len(written) - len(shown))
        top = max(0, min(done, len(written) - 1) - 127)
        return chart("The disk", Grid(shown[top : top + 128]), LEGEND)

    def frame(row: int) -> Frame:
        caption = f"“{key}-{row}” hashes to {numbers[row]:032x}, with "
        caption += f"{plural(numbers[row].bit_count(), 'bit')} set: {used:,} so far."
        return Frame(caption, picture(row))

    for row, number in enumerate(numbers):
        used += number.bit_count()
        yield partial(frame, row)
    yield Frame(f"The disk has {plural(used, 'used square')}.", picture(len(numbers)), used)


def _regions(disk: Grid) -> Trace:
    canvas, count = bytearray(disk.encode()), 0

    def frame(region: list[int]) -> Frame:
        painted = disk.with_cells(canvas.decode())
        caption = f"Region {count:,} has {plural(len(region), 'square')}."
        return Frame(caption, chart("The disk", painted, LEGEND, {"x": region}, focus=region[0]))

    for count, region in enumerate(regions(disk, disk.sides), 1):
        for cell in region:
            canvas[cell] = ord(COLOURS[count % len(COLOURS)])
        yield partial(frame, region)
    whole = chart("The disk", disk.with_cells(canvas.decode()), LEGEND)
    yield Frame(f"The used squares form {plural(count, 'region')}.", whole, count)
