"""The bag graph: searched outwards from gold, or totalled from the innermost bags up to it."""

from collections import Counter
from functools import partial

from twostars.frames import Edge, Frame, Item, Line, Node, Panel, Tone, Trace, graph, series, table
from twostars.lib.excerpts import brief
from twostars.lib.words import plural
from twostars.progress import share, tracked

from . import solution
from .solution import GOLD, Rules

OVERVIEW = 16  # colours nearest to gold that part 1 draws together, before it follows one chain
WHOLE = 45  # part 2 draws every colour if there are no more than this
NEIGHBOURS = 8
CHAIN = 5


def trace(rules: Rules, part: int) -> Trace:
    return _outwards(rules) if part == 1 else _inwards(rules)


def _outwards(rules: Rules) -> Trace:
    held_by = solution.holders(rules)
    steps = list(solution.outwards(held_by))
    via = {outer: colour for colour, found in steps for outer in found}
    depths = {GOLD: 0}
    for outer, colour in via.items():
        depths.setdefault(outer, depths[colour] + 1)
    nearest, deepest = list(depths)[:OVERVIEW], max(depths.values())
    tallest = max(Counter(depths.values()).values())
    seen: set[str] = set()

    def panels(colour: str | None, found: list[str]) -> list[Panel]:
        title, shown = "The colours nearest to gold", nearest
        if colour and not {colour, *found} <= set(nearest):
            chain = [colour]
            while chain[-1] != GOLD and len(chain) < CHAIN:
                chain.append(via[chain[-1]])
            around = list(dict.fromkeys(found + held_by[colour]))[:NEIGHBOURS]
            title, shown = f"From {colour} in towards gold", list(dict.fromkeys(around + chain))
        tones: dict[str, Tone] = {c: "blue" if c in seen else "dim" for c in shown}
        tones |= dict.fromkeys(found, "hot")
        tones[GOLD] = "gold"
        edges = [
            Edge(outer, inner, "hot" if inner == colour else "plain" if outer in seen else "dim")
            for outer in shown
            for inner in rules.get(outer, ())
            if inner in shown and inner != outer
        ]
        counts = Counter(depths[c] for c in seen if c != GOLD)
        return [
            graph(
                title,
                [Node(c, tones[c]) for c in shown],
                edges,
                key={"hot": "just found", "blue": "can hold gold", "dim": "not reached yet"},
            ),
            series(
                f"{plural(len(seen), 'colour')} found",
                [Line(sorted(counts.items())[:200], "blue")],
                axes=("Bags to open to reach gold", "Colours"),
                bars=True,
                bounds=(0, 0, min(deepest, 200) + 1, tallest),
            ),
        ]

    def step(colour: str, found: list[str]) -> Frame:
        count = len(held_by[colour])
        new = "all new" if len(found) == count else f"{len(found) or 'none'} of them new"
        if count == 1:
            new = "which is new" if found else "which is already counted"
        caption = f"{colour.capitalize()} goes directly into {plural(count, 'colour')}, {new}."
        return Frame(caption if count else f"No bag holds {colour}.", panels(colour, found))

    caption = "An arrow leads from a bag to what it holds. The search follows them back from gold."
    yield Frame(caption, panels(None, []))
    for colour, found in tracked(steps):
        seen.update(found)
        yield partial(step, colour, found)
    caption = f"No new holder is left: {plural(len(seen), 'colour')} can hold a shiny gold bag."
    yield Frame(caption, panels(None, []), len(seen))


def _inwards(rules: Rules) -> Trace:
    with share(0, 0.1):
        inside = solution.bags_inside(rules)
    known: set[str] = set()

    def bags(colour: str) -> str:
        return f"{brief(inside[colour])} bag{'s' * (inside[colour] != 1)}"

    def picture(colour: str) -> Panel:
        whole = len(inside) <= WHOLE
        shown = list(reversed(inside)) if whole else [colour, *list(rules[colour])[:NEIGHBOURS]]
        now = colour if known else None
        tones: dict[str, Tone] = {c: "blue" if c in known else "dim" for c in shown}
        tones[colour] = "hot"
        tones[GOLD] = "gold"
        nodes = [
            Node(c, tones[c], f"holds {brief(inside[c])}" if c in known else "?") for c in shown
        ]
        edges = [
            Edge(outer, inner, "hot", f"× {brief(count)}")
            if outer == now
            else Edge(outer, inner, "dim")
            for outer in shown
            for inner, count in rules[outer].items()
            if inner in shown
        ]
        title = f"Inside a {GOLD if whole else colour} bag"
        key: dict[Tone, str] = {"hot": "just totalled", "blue": "totalled", "dim": "waiting"}
        return graph(title, nodes, edges, key=key)

    def panels(colour: str) -> list[Panel]:
        rows: list[list[Item]] = [
            [
                inner,
                f"{brief(count)} × (1 + {brief(inside[inner])})",
                brief(count * (1 + inside[inner])),
            ]
            for inner, count in list(rules[colour].items())[:NEIGHBOURS]
        ]
        if more := len(rules[colour]) - len(rows):
            rows.append([(plural(more, "more colour"), "dim"), "", ""])
        rows.append(["in all", "", (brief(inside[colour]), "gold" if colour == GOLD else "hot")])
        columns = ["Colour", "Each, and what it holds", "Bags"]
        return [picture(colour), table(f"One {colour} bag", columns, rows)]

    def step(colour: str) -> Frame:
        caption = f"All that {colour} holds is totalled, so it can be too: {bags(colour)}."
        return Frame(caption if rules[colour] else f"Each {colour} bag is empty.", panels(colour))

    colours = plural(len(inside) - 1, "colour")
    yield Frame(f"Gold has {colours} inside it. The innermost are totalled first.", [picture(GOLD)])
    with share(0.1, 1):
        for colour in tracked(list(inside)[:-1]):
            known.add(colour)
            yield partial(step, colour)
    known.add(GOLD)
    yield Frame(f"A shiny gold bag holds {bags(GOLD)} in all.", panels(GOLD), inside[GOLD])
