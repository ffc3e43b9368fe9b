"""The tape with time running down the page: step by step at first, then over the whole run."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from twostars.frames import Frame, Item, Legend, Panel, Trace, cells, grid
from twostars.kernel import Memory
from twostars.progress import report
from twostars.words import plural

from .meta import WATCHED
from .turing import Blueprint, Machine

SINGLY, LEAPS, COLUMNS, NEAR = 15, 60, 120, 6
SLOTS: Legend = {".": ("0", "empty"), "#": ("1", "blue"), "@": ("the head", "hot")}
SHARES: Legend = {
    **SLOTS,
    ".": ("all 0", "empty"),
    "+": ("mixed", "violet"),
    "#": ("mostly 1", "blue"),
}


class Moment(NamedTuple):
    step: int
    state: str
    head: int
    first: int
    slots: bytes

    def ones(self, low: int, high: int) -> int:
        return self.slots.count(1, max(0, low - self.first), max(0, high - self.first))


def trace(blueprint: Blueprint, part: int) -> Trace:
    acts = [list(range(min(SINGLY, blueprint.steps) + 1))]
    if blueprint.steps > SINGLY:
        acts.append(sorted({blueprint.steps * leap // LEAPS for leap in range(1, LEAPS + 1)}))
    for stops in acts:
        moments = list(_moments(blueprint, stops))
        low = min(min(m.first, m.head) for m in moments)
        high = max(max(m.first + len(m.slots), m.head + 1) for m in moments)
        columns = range(low, high, -(-(high - low) // COLUMNS))
        rows = [" " * len(columns)] * len(moments)
        for number, moment in enumerate(moments):
            rows[number] = _row(moment, columns)
            title = "The tape through time" + f", {columns.step:,} slots to a cell" * (
                columns.step > 1
            )
            panels = [grid(title, rows, SHARES if columns.step > 1 else SLOTS), _near(moment)]
            ones = moment.slots.count(1)
            caption = f"After {plural(moment.step, 'step')}: state {moment.state}"
            yield Frame(f"{caption}, and {plural(ones, 'one')} on the tape.", panels)
    yield Frame(f"The checksum is {ones:,}.", panels, ones)


def _moments(blueprint: Blueprint, stops: Sequence[int]) -> Iterator[Moment]:
    with Memory() as memory:
        machine, kept = Machine(memory, blueprint), 0
        for done, stop in zip([0, *stops], stops):
            machine.run(stop - done)
            moment = Moment(stop, machine.state, machine.head, *machine.tape())
            kept += len(moment.slots)
            if kept > WATCHED.most:
                raise WATCHED.error()
            report(stop, blueprint.steps)
            yield moment


def _row(moment: Moment, columns: range) -> str:
    counts = (moment.ones(x, x + columns.step) for x in columns)
    marks = ["#" if 3 * ones > 2 * columns.step else "+" if ones else "." for ones in counts]
    marks[(moment.head - columns.start) // columns.step] = "@"
    return "".join(marks)


def _near(moment: Moment) -> Panel:
    places = range(moment.head - NEAR, moment.head + NEAR + 1)
    slots: list[Item] = [
        (moment.ones(x, x + 1), "hot" if x == moment.head else "plain") for x in places
    ]
    return cells("Round the head", slots, indices=places)
