"""The stacks from the side, with the crates that the crane has just set down."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.words import plural

from .solution import Plan, rearranged, tops

WIDEST, TALLEST = 20, 60


def trace(plan: Plan, part: int) -> Trace:
    states = rearranged(plan, one_by_one=part == 1)
    stacks = next(states)

    def frame(caption: str, marked: dict[int, int]) -> Frame:
        return Frame(caption, [_side(stacks, marked)])

    yield frame(f"The ship holds {plural(sum(map(len, stacks)), 'crate')}.", {})
    for (crates, source, target), _ in zip(plan.moves, states):
        how = "" if crates == 1 else ", one by one" if part == 1 else ", all at once"
        caption = f"The crane moves {plural(crates, 'crate')} from stack {source} to {target}{how}."
        yield partial(frame, caption, {target - 1: crates})
    every_top = dict.fromkeys(range(len(stacks)), 1)
    yield Frame(f"The top crates spell {tops(stacks)}.", [_side(stacks, every_top)], tops(stacks))


def _side(stacks: list[str], marked: dict[int, int]) -> Panel:
    """`marked` says how many crates are outlined at the top of some stacks."""
    shown = [stack[-TALLEST:] for stack in stacks[:WIDEST]]
    height = max(10, *map(len, shown))
    rows = ["  ".join(level) for level in zip(*(stack.ljust(height) for stack in shown))][::-1]
    rows.append("  ".join(str((number + 1) % 10) for number in range(len(shown))))
    legend: Legend = {
        mark: ("a stack's number", "dim") if mark.isdigit() else ("crate", "blue")
        for mark in sorted(set("".join(rows)) - {" "})
    }
    lit = [
        (3 * number, height - len(stack) + depth)
        for number, stack in enumerate(shown)
        for depth in range(min(len(stack), marked.get(number, 0)))
    ]
    return grid("The stacks", rows, legend, lit=lit, letters=True)
