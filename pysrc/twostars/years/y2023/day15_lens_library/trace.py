"""Each step's hash as it builds up; then the 256 boxes, filling and emptying."""

from functools import partial

from twostars.frames import Item, Legend, Panel, Trace, cells, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.frames.stories import evolution
from twostars.words import clipped, plural

from .solution import Boxes, arranging, hashed, label_of, power

LEGEND: Legend = {
    ".": ("empty", "empty"),
    "1": ("one lens", "blue"),
    "2": ("two", "green"),
    "3": ("three or more", "violet"),
}
SHOWN = 12


def trace(steps: list[str], part: int) -> Trace:
    if part == 1:
        return tally(steps, _judge, ["Step", "Hash"], lambda n: f"The hashes add up to {n:,}.")
    return evolution(zip(steps, arranging(steps)), _shelves, _caption, _ending)


def _judge(step: str) -> Verdict:
    value, shown = hashed(step), clipped(step)
    return Verdict(value, f"“{shown}” hashes to {value}.", [shown, value], partial(_building, step))


def _building(step: str) -> Panel:
    ends = range(1, len(step) + 1)[-SHOWN:]
    values: list[Item] = [(hashed(step[:n]), "hot" if n == len(step) else "plain") for n in ends]
    return cells("The value after each character", values, indices=step[-SHOWN:])


def _shelves(state: tuple[str, Boxes]) -> list[Panel]:
    step, boxes = state
    label = label_of(step)
    number = hashed(label)
    marks = "".join(".123"[min(3, len(box))] for box in boxes)
    rows = [marks[start : start + 32] for start in range(0, 256, 32)]
    lenses: list[Item] = [
        (f"{clipped(name)} {focal}", "hot" if name == label else "plain")
        for name, focal in list(boxes[number].items())[:SHOWN]
    ]
    return [
        grid("The 256 boxes", rows, LEGEND, lit=[(number % 32, number // 32)]),
        cells(f"Box {number}", lenses or [("empty", "dim")]),
    ]


def _caption(_: int, state: tuple[str, Boxes]) -> str:
    step, label = state[0], label_of(state[0])
    result = "no lens" if step.endswith("-") else f"a lens of length {step[-1]}"
    return f"After “{clipped(step)}”, box {hashed(label)} has {result} labelled {clipped(label)}."


def _ending(state: tuple[str, Boxes]) -> tuple[str, int]:
    total, lenses = power(state[1]), sum(map(len, state[1]))
    return f"With {plural(lenses, 'lens', 'lenses')} in place, the power is {total:,}.", total
