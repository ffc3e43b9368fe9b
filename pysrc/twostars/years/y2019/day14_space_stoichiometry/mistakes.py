from collections import Counter, defaultdict
from fractions import Fraction
from math import ceil

from twostars.spec import mistake

from .solution import Reactions, in_order, part1


@mistake(part=1)
def fractions_of_a_run(reactions: Reactions) -> int:
    """You get this if a reaction may run in part. It runs whole, and leaves something over."""
    cost = {"ORE": Fraction(1)}
    for product, (batch, takes) in reversed(in_order(reactions).items()):
        cost[product] = sum((n * cost[name] for n, name in takes), Fraction()) / batch
    return ceil(cost["FUEL"])


@mistake(part=1)
def leftovers_thrown_away(reactions: Reactions) -> int:
    """You get this if what one reaction leaves over is not kept for the next that needs it."""
    orders: defaultdict[str, Counter[int]] = defaultdict(Counter, FUEL=Counter([1]))
    for product, reaction in in_order(reactions).items():
        for wanted, times in orders[product].items():
            for amount, name in reaction.takes:
                orders[name][amount * reaction.runs(wanted)] += times
    return sum(wanted * times for wanted, times in orders["ORE"].items())


@mistake(part=2)
def divided_by_one_fuel(reactions: Reactions, *, ore: int) -> int:
    """You get this if you divide by the answer to part 1. Leftovers make later fuel cheaper."""
    return ore // part1(reactions)
