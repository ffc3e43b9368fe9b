"""The orders, passed down from FUEL to ORE; then the search for the most fuel."""

from collections import Counter
from functools import partial

from twostars.frames import Dots, Edge, Item, Line, Node, Panel, Trace, graph, series
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .solution import Reactions, in_order, needs, part2


def trace(reactions: Reactions, part: int, *, ore: int = 0) -> Trace:
    plan = in_order(reactions)
    return _orders(plan) if part == 1 else _search(plan, ore)


def _orders(plan: Reactions) -> Trace:
    needed, ordered = needs(plan, 1), Counter[str]()
    ledger = Ledger("Orders", "Chemical", "Needed", "Runs", "Left over", "Ore so far")

    def picture(product: str, runs: int) -> Panel:
        taken = {name: amount for amount, name in plan[product].takes[:12]}
        nodes = [Node(name, "blue", f"{brief(ordered[name])} in all") for name in taken]
        edges = [Edge(name, product, label=brief(runs * n)) for name, n in taken.items()]
        made = Node(product, "hot", f"{brief(runs * plan[product].batch)} made")
        return graph("The reaction", [*nodes, made], edges)

    for product, reaction in plan.items():
        wanted, runs = needed[product], reaction.runs(needed[product])
        for amount, name in reaction.takes:
            ordered[name] += runs * amount
        caption = f"Making {brief(wanted)} {product} takes {plural(runs, 'run')} of its reaction."
        row = map(brief, (wanted, runs, runs * reaction.batch - wanted, ordered["ORE"]))
        yield ledger.step(caption, [product, *row], partial(picture, product, runs))
    yield ledger.end(f"One FUEL takes {brief(needed['ORE'])} ORE.", needed["ORE"])


def _search(plan: Reactions, ore: int) -> Trace:
    answer = part2(plan, ore=ore)
    ledger, tries = Ledger("Tries", "Ore", "Verdict", "Fuel"), list[tuple[float, float]]()

    def chart() -> Panel:
        hold = Line([(0, 100), (len(tries) + 1, 100)], "gold", "the hold")
        lines = [Line(tries, "blue", "ore needed"), hold]
        return series("Closing in", lines, [Dots(tries[-1:], "hot")], axes=("try", "% of the hold"))

    def attempt(fuel: int) -> tuple[str, list[Item]]:
        cost = needs(plan, fuel)["ORE"]
        tries.append((len(tries) + 1, min(20_000, 10_000 * cost // max(1, ore)) / 100))
        verdict: Item = ("fits", "good") if cost <= ore else ("too much", "bad")
        return f"{brief(fuel)} FUEL takes {brief(cost)} ORE.", [brief(cost), verdict, brief(fuel)]

    fuel = 0
    for bit in reversed(range(answer.bit_length() + 1)):
        yield ledger.step(*attempt(fuel | 1 << bit), chart)
        fuel |= answer & 1 << bit
    yield ledger.step(*attempt(answer), chart)
    yield ledger.end(f"The hold's ore makes {brief(answer)} FUEL, and no more.", answer)
