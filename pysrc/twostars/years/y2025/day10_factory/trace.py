"""Each machine's wiring, a row to a button, with the presses that reach its goal."""

from functools import partial

from twostars.frames import Item, Panel, Trace, table
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import Machine, presses

COLUMNS = 16  # lights that are drawn


def trace(machines: list[Machine], part: int) -> Trace:
    goal = "lights" if part == 1 else "joltages"

    def judge(numbered: tuple[int, Machine]) -> Verdict:
        number, machine = numbered
        counts = presses(machine, part, number)
        used = f"{sum(map(bool, counts))} of its {plural(len(counts), 'button')}"
        caption = f"Machine {number:,} gets its {goal} in {plural(sum(counts), 'press', 'presses')}"
        wiring = partial(_wiring, machine, counts, part)
        return Verdict(sum(counts), f"{caption}, on {used}.", [brief(sum(counts))], wiring)

    def closing(total: int) -> str:
        return f"All the {goal} take {plural(total, 'press', 'presses')}."

    return tally(list(enumerate(machines, 1)), judge, ["Presses"], closing)


def _wiring(machine: Machine, counts: list[int], part: int) -> Panel:
    shown = range(min(len(machine.lights), COLUMNS))
    rows: list[list[Item]] = []
    for button, count in zip(machine.buttons, counts):
        wire: Item = (brief(count), "blue") if count else ("○", "dim")
        rows.append([brief(count), *(wire if light in button else "" for light in shown)])
    if part == 1:
        goal: list[Item] = [("on", "gold") if on else ("off", "dim") for on in machine.lights]
    else:
        goal = [(brief(joltage), "gold") for joltage in machine.joltages]
    title = "An odd column is a light on" if part == 1 else "Each column adds up to its joltage"
    return table(title, ["Presses", *map(str, shown)], [*rows, ["Goal", *goal[:COLUMNS]]])
