"""The village as a square of programs: the group of 0 spreading, or one group after another."""

from collections.abc import Iterable
from functools import partial
from math import isqrt

from twostars.frames import Frame, Legend, Line, Panel, Tone, Trace, series
from twostars.frames.views import network, plotted
from twostars.lib.search import breadth_first
from twostars.words import plural

from .solution import Pipes, place_of_zero

BARS = 500
LEGEND: Legend = {
    ".": ("not reached", "empty"),
    "o": ("in an earlier group", "dim"),
    "#": ("in this group", "blue"),
}


def trace(pipes: Pipes, part: int) -> Trace:
    near = {program: dict.fromkeys(others) for program, others in pipes.items()}
    for program, others in pipes.items():
        for other in others:
            near[other][program] = None
    width = isqrt(len(pipes) - 1) + 1
    spot = {program: divmod(index, width)[::-1] for index, program in enumerate(pipes)}
    seen: set[int] = set()
    group: dict[int, list[int]] = {}  # each member, with those that were reached from it

    def picture(focus: int) -> list[Panel]:
        marks: dict[str, Iterable[int]] = {".": pipes, "o": seen, "#": group}
        points = {mark: [spot[p] for p in programs] for mark, programs in marks.items()}
        village = plotted("The programs, row by row", points, LEGEND, focus=spot[focus], blank=" ")
        tree = {str(member): list(map(str, onward)) for member, onward in group.items()}
        tones: dict[str, Tone] = {str(focus): "hot"}
        return [village, network("The group", tree, str(focus), tones=tones, size=12)]

    def frame(caption: str, focus: int) -> Frame:
        return Frame(caption, picture(focus))

    if part == 1:
        place_of_zero(pipes)
    sizes = []
    for start in [0] if part == 1 else pipes:
        if start in seen:
            continue
        group = {}
        for step in breadth_first([start], near.__getitem__):
            program, before = step.state, step.before
            group[program] = []
            if before:
                group[before.state].append(program)
                if part == 1:
                    caption = f"Program {before.state} reaches {program}: {len(group):,} so far."
                    yield partial(frame, caption, program)
        seen.update(group)
        sizes.append(len(group))
        if part == 2:
            caption = f"Group {len(sizes):,}, that of {start}, has {plural(len(group), 'program')}."
            yield partial(frame, caption, start)
    if part == 1:
        yield Frame(f"The group of 0 has {plural(len(group), 'program')}.", picture(0), len(group))
    else:
        bars = Line(list(enumerate(sorted(sizes, reverse=True)[:BARS], 1)), "blue")
        chart = series("The groups, largest first", [bars], axes=("Group", "Programs"), bars=True)
        yield Frame(f"The programs form {plural(len(sizes), 'group')}.", [chart], len(sizes))
