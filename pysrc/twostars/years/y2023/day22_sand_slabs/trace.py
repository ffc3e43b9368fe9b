"""The pile from two sides: the bricks landing, and then what each one holds up."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.words import plural

from .solution import Brick, Snapshot, keystones, landings

LEGEND: Legend = {
    ".": ("air", "empty"),
    "_": ("ground", "solid"),
    "x": ("along x", "blue"),
    "y": ("along y", "green"),
    "z": ("upright", "violet"),
    "-": ("still falling", "dim"),
    "@": ("this brick", "hot"),
    "!": ("would fall", "bad"),
}
LEVELS, WIDEST = 30, 40


def trace(snapshot: Snapshot, part: int) -> Trace:
    pile = list(snapshot.bricks)
    leap = len(pile) // 60 + 1
    carried = defaultdict(list)
    for number, keystone in enumerate(keystones(pile)):
        carried[keystone].append(number)
    loads = [0] * len(pile)
    for number in reversed(range(len(pile))):
        loads[number] = sum(loads[above] + 1 for above in carried[number])

    def landed(number: int) -> Frame:
        drop = plural(snapshot.bricks[number].bottom - pile[number].bottom, "level")
        caption = f"Brick {number + 1:,} falls {drop} and rests at level {pile[number].bottom:,}."
        return Frame(caption, _sides(pile, number, number + 1, ()))

    def pulled(number: int, total: int) -> Frame:
        falling = list(carried[number])
        for brick in falling:
            falling += carried[brick]
        caption = f"Without brick {number + 1:,}, {plural(len(falling), 'other')} would fall. "
        caption += f"{'Safe bricks' if part == 1 else 'Falls'} so far: {total:,}."
        return Frame(caption, _sides(pile, number, len(pile), set(falling)))

    for number, landing in enumerate(landings(snapshot.bricks)):
        pile[number] = pile[number]._replace(bottom=landing.bottom)
        if number < 20 or number % leap == 0:
            yield partial(landed, number)
    total = 0
    for number, load in enumerate(loads):
        total += load if part == 2 else not load
        if number < 20 or number % leap == 0:
            yield partial(pulled, number, total)
    heaviest = loads.index(max(loads))
    closing = (
        f"{plural(total, 'brick')} could go without another falling, such as this one."
        if part == 1
        else f"That makes {plural(total, 'fall')}. The most, {loads[heaviest]:,}, are this brick's."
    )
    yield Frame(closing, pulled(loads.index(0) if part == 1 else heaviest, total).panels, total)


def _sides(pile: list[Brick], focus: int, settled: int, falling: Collection[int]) -> list[Panel]:
    top = max(brick.bottom + brick.height for brick in pile)
    levels = window(min(top, pile[focus].bottom + LEVELS), pile[focus].bottom, LEVELS)
    near = [
        (number, brick)
        for number, brick in enumerate(pile)
        if levels.start - brick.height < brick.bottom < levels.stop
    ]
    panels = []
    for axis, name in enumerate(("front", "side")):
        marks: dict[tuple[int, int], str] = {}
        near.sort(key=lambda n: (n[0] == focus, n[0] in falling, -n[1].columns[0][1 - axis]))
        for number, brick in near:
            lying = "x" if brick.columns[0][1] == brick.columns[-1][1] else "y"
            mark = "-" if number >= settled else "z" if brick.height > 1 else lying
            mark = "@" if number == focus else "!" if number in falling else mark
            marks |= {(column[axis], level): mark for column, level in brick.cubes()}
        across = window(max(marks)[0] + 1, pile[focus].columns[0][axis], WIDEST)
        rows = ("".join(marks.get((x, z), "." if z else "_") for x in across) for z in levels[::-1])
        panels.append(grid(f"From the {name}, up to level {levels[-1]:,}", rows, LEGEND))
    return panels
