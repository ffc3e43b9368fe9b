"""The bag graph: searched outwards from gold, or totalled from the innermost bags up to it."""

from functools import partial

from twostars.frames import (
    Edge,
    Frame,
    Item,
    Node,
    Panel,
    Tone,
    Trace,
    graph,
    table,
)
from twostars.progress import share, tracked
from twostars.words import brief, plural

from . import solution
from .solution import GOLD, Rules
from .tree import Tree

NAMED = 20  # part 1 names every colour that it finds if there are no more than this
WHOLE = 45  # part 2 draws every colour if there are no more than this
NEIGHBOURS = 8


def trace(rules: Rules, part: int) -> Trace:
    return _outwards(rules) if part == 1 else _inwards(rules)


def _outwards(rules: Rules) -> Trace:
    held_by = solution.holders(rules)
    steps = list(solution.outwards(held_by))
    via = {outer: colour for colour, found in steps for outer in found if outer != GOLD}
    tree, seen = Tree(via), set[str]()

    def picture(
        title: str, shown: list[str], colour: str, found: list[str], more: list[Edge]
    ) -> Panel:
        tones: dict[str, Tone] = {c: "blue" if c in seen else "dim" for c in shown}
        tones |= dict.fromkeys(tones.keys() & found, "hot")
        tones[GOLD] = "gold"
        edges = [
            Edge(
                outer,
                inner,
                "hot" if inner == colour and found else "plain" if outer in seen else "dim",
            )
            for inner in shown
            for outer in held_by[inner]
            if outer in shown and outer != inner
        ]
        nodes = [Node(name, tone) for name, tone in tones.items()]
        return graph(title, nodes, edges + more, key={"hot": "new", "blue": "found before"})

    def panels(colour: str, found: list[str]) -> list[Panel]:
        if len(via) <= NAMED:
            return [
                picture(f"{plural(len(seen), 'colour')} found", [GOLD, *via], colour, found, [])
            ]
        shown = list(dict.fromkeys([colour, *found, *held_by[colour]]))[: NEIGHBOURS + 1]
        depth = tree.depths[colour]
        onward = [Edge(colour, GOLD, "dim", f"{depth} deep")] if depth else []
        near = picture(f"The bags that hold {colour}", shown, colour, found, onward)
        return [tree.picture(seen, colour, found), near]

    def step(colour: str, found: list[str]) -> Frame:
        count = len(held_by[colour])
        new = "all new" if len(found) == count else f"{len(found) or 'none'} of them new"
        if count == len(found) == 2:
            new = "both new"
        elif count == 1:
            new = "which is new" if found else "which is already counted"
        caption = f"{colour.capitalize()} goes directly into {plural(count, 'colour')}, {new}."
        return Frame(caption if count else f"No bag holds {colour}.", panels(colour, found))

    caption = "An arrow leads from a bag to what it holds. The search follows them back from gold."
    yield Frame(caption, panels(GOLD, []))
    for colour, found in tracked(steps):
        seen.update(found)
        yield partial(step, colour, found)
    caption = f"No new holder is left: {plural(len(seen), 'colour')} can hold a shiny gold bag."
    yield Frame(caption, panels(GOLD, []), len(seen))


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
            else Edge(outer, inner, "plain" if outer in known else "dim")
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
        caption = f"The totals of its contents are known, so one {colour} bag holds {bags(colour)}."
        return Frame(caption if rules[colour] else f"Each {colour} bag is empty.", panels(colour))

    colours = plural(len(inside) - 1, "colour")
    yield Frame(f"Gold has {colours} inside it. The innermost are totalled first.", [picture(GOLD)])
    with share(0.1, 1):
        for colour in tracked(list(inside)[:-1]):
            known.add(colour)
            yield partial(step, colour)
    known.add(GOLD)
    yield Frame(f"A shiny gold bag holds {bags(GOLD)} in all.", panels(GOLD), inside[GOLD])
