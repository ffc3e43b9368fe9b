"""One bot at a time, with where its chips go, and the outputs as they fill."""

from functools import partial

from twostars.frames import Edge, Frame, Item, Node, Panel, Tone, Trace, cells, graph
from twostars.words import brief

from .solution import Comparison, Factory, comparisons, part1, part2


def trace(factory: Factory, part: int, **watched: int) -> Trace:
    answer = part1(factory, **watched) if part == 1 else part2(factory)
    places = (place for rule in factory.rules.values() for place in rule)
    shown = sorted({number for kind, number in places if kind == "output"})[:24]
    filled: dict[int, int] = {}

    def bins(gold: int = 0) -> Panel:
        items: list[Item] = [
            (brief(filled[n]), "gold" if n < gold else "blue") if n in filled else ("", "dim")
            for n in shown
        ]
        return cells("The outputs", items, indices=shown)

    def frame(made: Comparison) -> Frame:
        caption = f"Bot {made.bot} has its second chip, and hands on {made.low} and {made.high}."
        return Frame(caption, [_handover(factory, made, "hot"), bins()])

    for made in comparisons(factory):
        handed = zip(factory.rules[made.bot], made[1:])
        filled |= {number: chip for (kind, number), chip in handed if kind == "output"}
        if part == 1 and made.bot == answer:
            caption = f"Bot {answer} is the one that compares {made.low} and {made.high}."
            yield Frame(caption, [_handover(factory, made, "gold"), bins()], answer)
            return
        yield partial(frame, made)
    product = " × ".join(brief(filled[number]) for number in range(3))
    yield Frame(f"Outputs 0, 1 and 2 hold {product} = {brief(answer)}.", [bins(gold=3)], answer)


def _handover(factory: Factory, made: Comparison, tone: Tone) -> Panel:
    giver = f"bot {made.bot}"
    nodes = {giver: Node(giver, tone, f"{made.low} and {made.high}")}
    edges = []
    for (kind, number), chip in zip(factory.rules[made.bot], made[1:]):
        name = f"{kind} {number}"
        nodes[name] = Node(name, "blue" if kind == "output" else "plain")
        edges.append(Edge(giver, name, "hot", str(chip)))
    return graph("The handover", nodes.values(), edges)
