"""Storyboards: whole step-throughs, made from the generator that the solver runs.

Each builds only the frames that are kept. An `ending` is given the last state, and returns the last
caption and the answer.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from twostars.errors import NoAnswer
from twostars.frames.panels import Frame, Legend, Panel, Trace
from twostars.frames.views import chart, program
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import Step
from twostars.spec import Answer
from twostars.words import plural

T = TypeVar("T")
State = TypeVar("State", bound=Hashable)
Ending = tuple[str, Answer]
Running = tuple[int, Mapping[str, int]]  # the line that is next, and the registers


def _itself(state: Any) -> Cell:
    cell: Cell = state
    return cell


def evolution(
    states: Iterable[T],
    picture: Callable[[T], Sequence[Panel]],
    caption: Callable[[int, T], str],
    ending: Callable[[T], Ending],
) -> Trace:
    """A frame for each of one or more states. `caption` is told its number, from 0."""

    def frame(number: int, state: T) -> Frame:
        return Frame(caption(number, state), picture(state))

    for number, state in enumerate(states):
        yield partial(frame, number, state)
    closing, answer = ending(state)
    yield Frame(closing, picture(state), answer)


def walk(
    title: str,
    area: Grid,
    legend: Legend,
    states: Iterable[T],
    caption: Callable[[int, T], str],
    ending: Callable[[T], Ending],
    *,
    cell: Callable[[T], Cell] = _itself,
    letters: bool = False,
) -> Trace:
    """Someone on a map, and the trail behind them."""
    trodden, here = _unused(legend, 2)
    legend = {**legend, trodden: ("the trail", "blue"), here: ("now", "hot")}
    trail: set[Cell] = set()

    def stepped(state: T) -> T:
        trail.add(cell(state))
        return state

    def picture(state: T) -> list[Panel]:
        marks: dict[str, Iterable[Cell]] = {trodden: trail, here: [cell(state)]}
        return chart(title, area, legend, marks, focus=cell(state), letters=letters)

    return evolution(map(stepped, states), picture, caption, ending)


def flood(
    title: str,
    area: Grid,
    legend: Legend,
    steps: Iterable[Step[State]],
    ending: Callable[[Step[State]], Ending],
    *,
    until: Callable[[State], bool] | None = None,
    cell: Callable[[State], Cell] = _itself,
    unit: str = "step",
    failure: str = "The search ends without reaching its goal.",
) -> Trace:
    """A search that spreads over a map, a frame for each cost, and then the route that it found.

    Without `until` it runs to its end, and the route is the longest. What the legend has in gold,
    such as a goal, is never covered.
    """
    old, new, way = _unused(legend, 3)
    landmarks = {mark: area.cells(mark) for mark, (_, tone) in legend.items() if tone == "gold"}
    legend = {**legend, old: ("reached", "blue"), new: ("just reached", "hot")}
    legend |= {way: ("the route", "violet")}
    reached: set[Cell] = set()

    def spreading(wave: list[Step[State]]) -> Frame:
        marks = {old: reached, new: [cell(step.state) for step in wave], **landmarks}
        caption = (
            f"After {plural(wave[0].cost, unit)}, the search has "
            f"reached {plural(len(reached), 'square')}."
        )
        return Frame(caption, chart(title, area, legend, marks))

    goals: list[Step[State]] = []
    for _, group in groupby(steps, lambda step: step.cost):
        wave = list(group)
        reached.update(cell(step.state) for step in wave)
        yield partial(spreading, wave)
        if until and (goals := [step for step in wave if until(step.state)]):
            break
    if until and not goals:
        raise NoAnswer(failure)
    end = (goals or wave)[0]
    closing, answer = ending(end)
    marks = {old: reached, way: map(cell, end.route()), **landmarks}
    yield Frame(closing, chart(title, area, legend, marks), answer)


def listing(
    lines: Sequence[str], states: Iterable[Running], ending: Callable[[Running], Ending]
) -> Trace:
    """A program as it runs."""

    def caption(number: int, state: Running) -> str:
        at = state[0]
        coming = f"Next is line {at:,}, “{lines[at]}”" if 0 <= at < len(lines) else "It is over"
        return f"The program has run {plural(number, 'instruction')}. {coming}."

    return evolution(states, lambda state: program(lines, *state), caption, ending)


def _unused(legend: Legend, count: int) -> list[str]:
    return [mark for mark in "o@*%&$!;:_=?~" if mark not in legend][:count]
