"""The sorted chain: its gaps tallied, or the ways to reach each adapter added up."""

from collections import Counter
from functools import partial
from math import log10

from twostars.frames import (
    Dots,
    Edge,
    Frame,
    Item,
    Key,
    Line,
    Node,
    Panel,
    Tone,
    Trace,
    cells,
    graph,
    series,
    table,
    window,
)
from twostars.progress import counted, share, tracked
from twostars.words import brief, plural

from . import solution
from .solution import Chain

GAP_TONES: dict[int, Tone] = {1: "blue", 2: "violet", 3: "green"}
KEY: Key = {"blue": "up 1 jolt", "violet": "up 2", "green": "up 3", "dim": "not plugged in yet"}


def trace(chain: Chain, part: int) -> Trace:
    return _gaps(chain) if part == 1 else _arrangements(chain)


def _name(chain: Chain, index: int) -> str:
    if 0 < index < len(chain) - 1:
        return f"adapter {chain[index]:,}"
    return "the device" if index else "the outlet"


def _gaps(chain: Chain) -> Trace:
    answer, tally = solution.part1(chain), Counter[int]()

    def panels(index: int) -> list[Panel]:
        shown = window(len(chain), index, 40)
        gaps = {i: chain[i] - chain[i - 1] for i in shown if 0 < i <= index}
        items: list[Item] = [
            (chain[i], GAP_TONES[gaps[i]] if i in gaps else "dim" if i else "solid") for i in shown
        ]
        return [
            cells(
                "The chain",
                items,
                indices=[f"+{gaps[i]}" if i in gaps else "" for i in shown],
                key=KEY,
            ),
            table(
                "Gaps so far",
                ["Gap", "Count"],
                [[(plural(gap, "jolt"), tone), tally[gap]] for gap, tone in GAP_TONES.items()],
            ),
        ]

    def step(index: int) -> Frame:
        gap = plural(chain[index] - chain[index - 1], "jolt")
        caption = f"{_name(chain, index)} plugs into {_name(chain, index - 1)}, a gap of {gap}."
        return Frame(caption.capitalize(), panels(index))

    yield Frame("Ratings only rise, so a chain of every adapter is in sorted order.", panels(0))
    for index in tracked(range(1, len(chain))):
        tally[chain[index] - chain[index - 1]] += 1
        yield partial(step, index)
    caption = f"{plural(tally[1], 'gap')} of 1 jolt × {plural(tally[3], 'gap')} of 3 = {answer:,}."
    yield Frame(caption, panels(len(chain) - 1), answer)


def _arrangements(chain: Chain) -> Trace:
    counts: list[str] = []
    growth: list[tuple[int, float]] = []
    with share(0, 0.5):
        for index, count in enumerate(counted(solution.ways(chain), len(chain))):
            counts.append(brief(count))
            growth.append((index, round(log10(count or 1), 3)))
    bounds = 0, 0, len(chain) - 1, max(1, *(height for _, height in growth))

    def sources(index: int) -> list[int]:
        return [i for i in range(max(0, index - 3), index) if chain[index] - chain[i] <= 3]

    def panels(index: int) -> list[Panel]:
        shown = window(len(chain), index - 1, 6)
        tones: dict[int, Tone] = dict.fromkeys(sources(index), "blue")
        tones[index] = "gold" if index == len(chain) - 1 else "hot"
        names = {i: _name(chain, i).removeprefix("the ") for i in shown}
        nodes = [
            Node(names[i], tones.get(i, "plain"), counts[i])
            if i <= index
            else Node(names[i], "dim")
            for i in shown
        ]
        edges = [
            Edge(names[low], names[high], "hot" if high == index else "dim")
            for high in shown
            for low in sources(high)
            if low in shown
        ]
        curve = Line([*growth[: index : len(growth) // 200 + 1], growth[index]], "blue")
        return [
            graph(
                "Ways to reach each adapter",
                nodes,
                edges,
                key={"hot": "just counted", "blue": "within 3 jolts below", "gold": "the answer"},
            ),
            series(
                "How the count grows",
                [curve],
                [Dots([growth[index]], tones[index])],
                axes=("Place in the chain", "Ways (log₁₀)"),
                bounds=bounds,
            ),
        ]

    def step(index: int) -> Frame:
        terms, name = [counts[i] for i in sources(index)], _name(chain, index)
        if not index:
            caption = "Every arrangement starts at the outlet, so there is 1 way to reach it."
        elif not terms:
            caption = f"Nothing lies within 3 jolts below {name}, so no arrangement reaches it."
        elif len(terms) == 1:
            caption = f"Only {_name(chain, index - 1)} leads to {name}: the count stays {terms[0]}."
        else:
            caption = f"The ways to reach {name} are {' + '.join(terms)} = {counts[index]}."
        return Frame(caption, panels(index))

    with share(0.5, 1):
        for index in tracked(range(len(chain))):
            yield partial(step, index)
    caption = f"The device is reached in {counts[-1]} {'way' if count == 1 else 'ways'}."
    yield Frame(caption, panels(len(chain) - 1), count)
