"""Each part's way through the workflows, or the box of all ratings as it is cut smaller."""

from functools import partial
from itertools import pairwise

from twostars.frames import Dots, Edge, Item, Line, Node, Panel, Tone, Trace, graph, path
from twostars.frames.ledgers import Ledger, Verdict, tally
from twostars.words import brief, clipped, plural

from .meta import VISITS
from .solution import (
    ACCEPT,
    CATEGORIES,
    RATINGS,
    REJECT,
    Box,
    System,
    Workflows,
    part1,
    route,
    sorting,
    volume,
)

OUTCOMES: dict[str, tuple[str, Tone]] = {ACCEPT: ("accepted", "good"), REJECT: ("rejected", "bad")}


def trace(system: System, part: int) -> Trace:
    def judge(ratings: tuple[int, ...]) -> Verdict:
        names = route(system.workflows, ratings)
        outcome = OUTCOMES[names[-1]]
        written = ", ".join(f"{c}={brief(rating)}" for c, rating in zip(CATEGORIES, ratings))
        caption = f"The part {written} is {outcome[0]} after {plural(len(names) - 1, 'workflow')}."
        way = partial(_way, system.workflows, names[-12:])
        return Verdict(sum(ratings) * (names[-1] == ACCEPT), caption, [outcome], way)

    if part == 2:
        return _boxes(system.workflows)
    closing = f"The accepted parts' ratings add up to {brief(part1(system))}."
    return tally(system.parts, judge, ["Verdict"], lambda _: closing)


def _boxes(workflows: Workflows) -> Trace:
    ledger, total = Ledger("Boxes", "Goes to", "Combinations", "Accepted"), 0
    for name, box in VISITS.over(sorting(workflows)):
        total += volume(box) * (name == ACCEPT)
        outcome, tone = OUTCOMES.get(name, (f"sent to {clipped(name)}", "blue"))
        row: list[Item] = [(_shown(name), tone), brief(volume(box)), brief(total)]
        caption = f"A box of {plural(volume(box), 'combination')} is {outcome}."
        yield ledger.step(caption, row, partial(_bars, box, tone))
    yield ledger.end(f"The accepted boxes hold {plural(total, 'combination')}.", total)


def _shown(name: str) -> str:
    return name.upper() if name in OUTCOMES else name


def _way(workflows: Workflows, names: list[str]) -> Panel:
    nodes = [Node(_shown(name), OUTCOMES.get(name, ("", "plain"))[1]) for name in names]
    edges = []
    for name, onward in pairwise(names):
        rules = workflows[name].rules
        tests = [f"{CATEGORIES[r.category]}{'><'[r.below]}{brief(r.threshold)}" for r in rules]
        fitting = zip([*tests, "else"], workflows[name].targets())
        label = clipped(" or ".join(test for test, target in fitting if target == onward))
        edges.append(Edge(name, _shown(onward), "plain", label))
    return graph("The part's way", nodes, edges)


def _bars(box: Box, tone: Tone) -> Panel:
    rows = range(0, 2_000, 500)
    whole = [Line([(end, y) for end in RATINGS], "dim") for y in rows]
    bars = [Line([(end, y) for end in span], tone) for span, y in zip(box, rows)]
    labels = [f"{category}: {span}" for category, span in zip(CATEGORIES, box)]
    names = Dots([(RATINGS.low, y - 160) for y in rows], "plain", names=labels)
    ends = Dots([end for bar in bars for end in bar.points], tone)
    return path("The box's ratings", [*whole, *bars], [names, ends], ruled=False)
