"""Each aunt beside the tape, until the sender is found."""

from functools import partial
from operator import gt

from twostars.frames import Frame, Item, Trace, table
from twostars.words import brief, listed

from .solution import RANGES, TAPE, Aunts, fits, sender


def trace(aunts: Aunts, part: int) -> Trace:
    tests = RANGES if part == 2 else {}
    answer = sender(aunts, tests)

    def frame(number: int) -> Frame:
        things = aunts[number]
        wrong = [thing for thing, amount in things.items() if not fits({thing: amount}, tests)]
        rows: list[list[Item]] = []
        for thing, reading in TAPE.items():
            bound = "" if thing not in tests else "over " if tests[thing] is gt else "under "
            known: Item = "?", "dim"
            if thing in things:
                known = brief(things[thing]), "bad" if thing in wrong else "good"
            rows.append([thing, f"{bound}{reading}", known])
        sue = f"Sue {brief(number)}"
        panels = [table("The tape and the aunt", ["Thing", "Tape", sue], rows)]
        if wrong:
            return Frame(f"{sue} is ruled out by her {listed(wrong)}.", panels)
        return Frame(f"All that is known of {sue} fits, and of no other aunt.", panels, number)

    for number in aunts:
        if number == answer:
            break
        yield partial(frame, number)
    yield frame(answer)
