"""The start of the sequence, cut into its elements, and the commonest of those."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from twostars.frames import Item, Legend, Panel, Trace, grid, table
from twostars.frames.stories import evolution
from twostars.lib.idioms import batches
from twostars.words import brief, clipped, plural

from .elements import Chemistry
from .solution import censuses, length

WIDTH, HEIGHT = 24, 8
LEGEND: Legend = {"1": ("1", "blue"), "2": ("2", "green"), "3": ("3", "violet")}
State = tuple[list[str], Mapping[str, int]]  # the first elements, and the counts of all


def trace(digits: str, part: int, *, rounds: int) -> Trace:
    def states() -> Iterator[State]:
        chemistry = Chemistry()
        first = chemistry.split(digits)
        for census in censuses(digits, rounds):
            yield first, census
            first = [product for element in first for product in chemistry.decay(element)]
            ends = accumulate(map(len, first), initial=0)
            first = [element for element, end in zip(first, ends) if end < WIDTH * HEIGHT]

    def picture(state: State) -> list[Panel]:
        first, census = state
        shown = " ".join(first).ljust(WIDTH * HEIGHT)[: WIDTH * HEIGHT]
        rows = map(str, batches(shown, WIDTH))
        commonest = sorted(census, key=census.__getitem__, reverse=True)[:8]
        counts: list[list[Item]] = [[clipped(e, 20), brief(census[e])] for e in commonest]
        return [
            grid("How it begins, with gaps between the elements", rows, LEGEND, letters=True),
            table("The commonest elements", ["Element", "Count"], counts),
        ]

    def caption(number: int, state: State) -> str:
        when = f"Round {number:,}" if number else "At the start"
        kinds = plural(len(state[1]), "kind")
        return f"{when}: {plural(length(state[1]), 'digit')}, in {kinds} of element."

    def ending(state: State) -> tuple[str, int]:
        total = length(state[1])
        return f"After {plural(rounds, 'round')} the sequence has {plural(total, 'digit')}.", total

    return evolution(states(), picture, caption, ending)
