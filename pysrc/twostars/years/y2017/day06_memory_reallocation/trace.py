"""The banks as bars, cycle by cycle, until they stand as they once did."""

from functools import partial

from twostars.frames import Frame, Line, Panel, Trace, series, table
from twostars.lib.cycles import until_repeat
from twostars.words import brief, plural

from .meta import KEPT
from .plainly import State, states

SHOWN = 16  # banks in the table


def trace(banks: list[int], part: int) -> Trace:
    history, cycle = until_repeat(KEPT.over(states(banks)))
    assert cycle  # the states never run out
    end = len(history) - 1

    def frame(done: int) -> Frame:
        caption = f"{plural(len(banks), 'bank')}, with {plural(sum(banks), 'block')}."
        if done:
            before = history[done - 1]
            caption = f"Cycle {done:,} deals out {plural(max(before), 'block')} "
            caption += f"from bank {before.index(max(before)):,}."
        latest = {number: history[number] for number in range(max(0, done - 4), done + 1)}
        return Frame(caption, [_bars(history[done]), _table("The latest states", latest)])

    for done in range(end):
        yield partial(frame, done)
    caption = f"Cycle {end:,} repeats cycle {cycle.start:,}: "
    caption += f"the loop is {plural(cycle.period, 'cycle')} long."
    twins = _table("The same state twice", dict.fromkeys([cycle.start, end], history[end]))
    yield Frame(caption, [_bars(history[end]), twins], end if part == 1 else cycle.period)


def _bars(state: State) -> Panel:
    fullest = Line([(state.index(max(state)), max(state))], "hot", "emptied next")
    others = Line([bar for bar in enumerate(state) if bar not in fullest.points], "blue")
    return series("The banks", [others, fullest], axes=("Bank", "Blocks"), bars=True)


def _table(title: str, by_cycle: dict[int, State]) -> Panel:
    rows = [list(map(brief, [done, *state[:SHOWN]])) for done, state in by_cycle.items()]
    return table(title, ["Cycle", *map(str, range(len(rows[0]) - 1))], rows, current=len(rows) - 1)
