"""The window sliding up to the invalid number, then a run creeping along the list to match it."""

from functools import partial
from itertools import accumulate
from math import log10

from twostars.frames import XY, Dots, Frame, Key, Line, Panel, Tone, Trace, cells, series
from twostars.frames.excerpts import excerpt
from twostars.progress import tracked
from twostars.words import brief, plural

from .solution import Numbers, invalid, part1, runs, weakness

SHOWN = 26  # numbers
KEY: Key = {"hot": "being checked", "blue": "add up to it", "gold": "invalid"}


def trace(numbers: Numbers, part: int, *, preamble: int) -> Trace:
    target = part1(numbers, preamble=preamble)
    place = next(invalid(numbers, preamble))
    return _windows(numbers, preamble, place) if part == 1 else _runs(numbers, target, place)


def _windows(numbers: Numbers, preamble: int, place: int) -> Trace:
    def frame(index: int) -> Frame:
        number, window = numbers[index], numbers[index - preamble : index + 1]
        places = {value: i for i, value in enumerate(window[:-1])}
        pair = next(
            ([v, number - v] for v in places if number - v in places and 2 * v != number), []
        )
        tones: dict[int, Tone] = {places[value]: "blue" for value in pair}
        tones[preamble] = "hot" if pair else "gold"
        caption = f"{brief(number)} is valid: it is {' + '.join(map(brief, pair))}."
        if not pair:
            caption = f"No two different values of the {preamble:,} before it make {brief(number)}."
        items = excerpt(window, tones, tones, SHOWN)
        near = cells(f"Number {index + 1:,} and its window", items, key=KEY)
        whole = _chart(
            numbers, range(index - preamble, index), "the window", None if pair else index
        )
        return Frame(caption, [near, whole], None if pair else number)

    for index in tracked(range(preamble, place)):
        yield partial(frame, index)
    yield frame(place)


def _runs(numbers: Numbers, target: int, place: int) -> Trace:
    answer = weakness(numbers, runs(numbers, target))
    found, totals = next(runs(numbers, target)), [0, *accumulate(numbers)]

    def panels(run: range, tones: dict[int, Tone]) -> list[Panel]:
        items = excerpt(numbers[run.start : run.stop], tones, [0, len(run), *tones], SHOWN // 2)
        key: dict[Tone, str] = {"hot": "just added", "gold": "least and greatest"}
        title = f"The run, up to number {run.stop:,}"
        return [cells(title, items, key=key), _chart(numbers, run, "the run", place)]

    def frame(run: range, dropped: int) -> Frame:
        total = totals[run.stop] - totals[run.start]
        change = f"Adding {brief(numbers[run.stop - 1])}"
        if dropped:
            change += f" and dropping {plural(dropped, 'number')} from the start"
        miss = f"{brief(abs(target - total))} {'short of' if total < target else 'over'}"
        caption = f"{change} makes {brief(total)}, which is {miss} {brief(target)}."
        if total == target:
            alone = ", but a run needs two numbers" * (len(run) < 2)
            caption = f"{change} makes exactly {brief(target)}{alone}."
        return Frame(caption, panels(run, {len(run) - 1: "hot"}))

    slides = min(numbers[: found.stop]) > 0  # a run can slide only over positive numbers
    start = 0 if slides else found.start
    for stop in tracked(range(start + 1, found.stop + 1)):
        was = start
        while slides and totals[stop] - totals[start] > target and start < stop - 1:
            start += 1
        yield partial(frame, range(start, stop), start - was)
    values = numbers[found.start : found.stop]
    low, high = min(values), max(values)
    yield Frame(
        f"The least and greatest of these {len(found):,} numbers make "
        f"{brief(low)} + {brief(high)} = {brief(answer)}.",
        panels(found, {values.index(low): "gold", values.index(high): "gold"}),
        answer,
    )


def _chart(numbers: Numbers, span: range, name: str, place: int | None) -> Panel:
    def points(indices: range, most: int) -> list[XY]:
        thinned = indices[:: len(indices) // most + 1]
        return [(i + 1, round(log10(abs(numbers[i]) or 1), 2)) for i in thinned]

    dots = [Dots(points(span[-1:], 2), "blue")]
    if place is not None:
        dots.append(Dots(points(range(place, place + 1), 2), "gold", "the invalid number"))
    whole = Line(points(range(len(numbers)), 340), "dim")
    stretch = Line(points(span, 120), "blue", name)
    return series(
        "The whole list", [whole, stretch], dots, axes=("Place in the list", "Size (log₁₀)")
    )
