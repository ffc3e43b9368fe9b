"""The packet crossing the firewall; in part 2, first the remainders that each period leaves."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .solution import Layer, forbidden, part2, wheels

WIDEST, TALLEST = 50, 24
LEGEND: Legend = {
    ".": ("a layer", "dim"),
    "S": ("scanner", "blue"),
    "P": ("the packet", "good"),
    "X": ("caught", "bad"),
}


def trace(layers: list[Layer], part: int) -> Trace:
    delay = 0
    if part == 2:
        delay = part2(layers)
        yield from _narrowing(layers)
    by_depth, severity = {layer.depth: layer for layer in layers}, 0

    def frame(caption: str, depth: int) -> Frame:
        return Frame(caption, [_firewall(by_depth, depth, delay)])

    for layer in sorted(layers):
        caption = f"At picosecond {brief(delay + layer.depth)}, layer {brief(layer.depth)} "
        if layer.catches(delay):
            severity += layer.depth * layer.reach
            caption += f"catches the packet. The severity is now {brief(severity)}."
        else:
            caption += "lets the packet pass."
        yield partial(frame, caption, layer.depth)
    caption = f"After a wait of {plural(delay, 'picosecond')}, no scanner catches the packet."
    if part == 1:
        caption = f"The trip has a severity of {brief(severity)}."
    yield frame(caption, max(by_depth))._replace(answer=severity if part == 1 else delay)


def _narrowing(layers: list[Layer]) -> Trace:
    banned = forbidden(layers)
    ledger = Ledger("The delays that are left", "Period", "Banned", "Safe", "In every", "The least")
    for period, modulus, safe in wheels(banned):
        if period:
            caption = f"The scanners of period {period:,} and less leave "
            caption += f"{plural(len(safe), 'delay')} in every {brief(modulus)}."
            row = period, len(banned[period]), len(safe), modulus, safe[0]
            yield ledger.step(caption, list(map(brief, row)))


def _firewall(by_depth: dict[int, Layer], packet: int, delay: int) -> Panel:
    """As the packet enters a layer."""
    depths = window(max(by_depth) + 1, packet, WIDEST)
    height = min(TALLEST, max(layer.reach for layer in by_depth.values()))
    columns = []
    for depth in depths:
        column = " " * height
        if layer := by_depth.get(depth):
            phase = (delay + packet) % layer.period
            scanner = min(phase, layer.period - phase)
            marks = ("S" if y == scanner else "." for y in range(min(height, layer.reach)))
            column = "".join(marks).ljust(height)
        if depth == packet:
            column = ("X" if column[0] == "S" else "P") + column[1:]
        columns.append(column)
    title = f"The firewall, layers {brief(depths[0])} to {brief(depths[-1])}"
    return grid(title, map("".join, zip(*columns)), LEGEND, lit=[(packet - depths[0], 0)])
