"""The sorted chain: its gaps tallied, or the ways to reach each adapter added up."""

from collections import Counter
from math import log10

from twostars.frames import (
    Dots,
    Edge,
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
from twostars.frames.stories import evolution
from twostars.progress import tracked
from twostars.words import brief, plural

from .solution import Chain, gaps_in, part1, ways

TONES: tuple[Tone, ...] = "solid", "blue", "violet", "green"  # by the gap below
GAP_KEY: Key = {"blue": "up 1 jolt", "violet": "up 2", "green": "up 3", "dim": "not plugged in yet"}
WAYS_KEY: Key = {"hot": "just counted", "blue": "within 3 jolts below", "gold": "the answer"}


def trace(chain: Chain, part: int) -> Trace:
    names = ["the outlet", *(f"adapter {rating:,}" for rating in chain[1:-1]), "the device"]
    return (_gaps if part == 1 else _arrangements)(chain, names)


def _gaps(chain: Chain, names: list[str]) -> Trace:
    answer, gaps = part1(chain), [0, *gaps_in(chain)]

    def picture(index: int) -> list[Panel]:
        shown, tally = window(len(chain), index, 40), Counter(gaps[: index + 1])
        items: list[Item] = [(chain[i], TONES[gaps[i]] if i <= index else "dim") for i in shown]
        rises = [f"+{gaps[i]}" if 0 < i <= index else "" for i in shown]
        rows: list[list[Item]] = [[(plural(n, "jolt"), TONES[n]), tally[n]] for n in (1, 2, 3)]
        links = cells("The chain", items, indices=rises, key=GAP_KEY)
        return [links, table("Gaps so far", ["Gap", "Count"], rows)]

    def caption(index: int, _: int) -> str:
        if not index:
            return "Ratings only rise, so a chain of every adapter is in sorted order."
        gap = plural(gaps[index], "jolt")
        return f"{names[index].capitalize()} plugs into {names[index - 1]}, a gap of {gap}."

    ones, threes = (plural(gaps.count(gap), "gap") for gap in (1, 3))
    closing = f"{ones} of 1 jolt × {threes} of 3 = {answer:,}."
    return evolution(tracked(range(len(chain))), picture, caption, lambda _: (closing, answer))


def _arrangements(chain: Chain, names: list[str]) -> Trace:
    counts, growth = list[str](), list[tuple[int, float]]()
    for index, count in enumerate(ways(chain)):
        counts.append(brief(count))
        growth.append((index, round(log10(count or 1), 3)))
    bounds = 0, 0, len(chain) - 1, max(1, *(height for _, height in growth))

    def sources(index: int) -> list[int]:
        return [i for i in range(max(0, index - 3), index) if chain[index] - chain[i] <= 3]

    def picture(index: int) -> list[Panel]:
        shown = {i: names[i].removeprefix("the ") for i in window(len(chain), index - 1, 6)}
        tones: dict[int, Tone] = {i: "plain" if i < index else "dim" for i in shown}
        tones |= dict.fromkeys(sources(index), "blue")
        tones[index] = "gold" if index == len(chain) - 1 else "hot"
        nodes = [Node(name, tones[i], counts[i] if i <= index else "") for i, name in shown.items()]
        links = [(low, high) for high in shown for low in sources(high) if low in shown]
        edges = [Edge(shown[a], shown[b], "hot" if b == index else "dim") for a, b in links]
        curve = Line([*growth[: index : len(growth) // 200 + 1], growth[index]], "blue")
        tip, axes = Dots([growth[index]], tones[index]), ("Place in the chain", "Ways (log₁₀)")
        return [
            graph("Ways to reach each adapter", nodes, edges, key=WAYS_KEY),
            series("How the count grows", [curve], [tip], axes=axes, bounds=bounds),
        ]

    def caption(index: int, _: int) -> str:
        terms, name = [counts[i] for i in sources(index)], names[index]
        if not index:
            return "Every arrangement starts at the outlet, so there is 1 way to reach it."
        if not terms:
            return f"Nothing lies within 3 jolts below {name}, so no arrangement reaches it."
        if len(terms) == 1:
            return f"Only {names[index - 1]} leads to {name}: the count stays {terms[0]}."
        return f"The ways to reach {name} are {' + '.join(terms)} = {counts[index]}."

    closing = f"The device is reached in {plural(count, 'way')}."
    return evolution(range(len(chain)), picture, caption, lambda _: (closing, count))
