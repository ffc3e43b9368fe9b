"""Space Stoichiometry: once all the uses of a chemical are known, it is rounded up just once."""

from collections import defaultdict
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.idioms import least
from twostars.lib.search import bottom_up
from twostars.text import Text
from twostars.words import quoted

from .meta import BITS


class Reaction(NamedTuple):
    batch: int  # how much one run makes
    takes: list[tuple[int, str]]

    def runs(self, amount: int) -> int:
        return -(-amount // self.batch)


Reactions = dict[str, Reaction]  # by product
_AMOUNT = r"[1-9]\d* \w+"


def parse(text: Text) -> Reactions:
    pattern = rf"({_AMOUNT}(?: ?, ?{_AMOUNT})*) ?=> ?({_AMOUNT})"
    rows = text.records(pattern, "a reaction like “3 A, 5 ORE => 2 B”")
    products = [_amount(product) for _, product in rows]
    text.distinct((name for _, name in products), "A reaction for")
    text.check(products, lambda product: product[1] != "ORE", "a product other than ORE")
    reactions = {
        name: Reaction(batch, list(map(_amount, takes.split(","))))
        for (batch, name), (takes, _) in zip(products, rows)
    }
    for index, reaction in enumerate(reactions.values()):
        for _, name in reaction.takes:
            if name != "ORE" and name not in reactions:
                raise text.error(index, f"No reaction makes {quoted(name)}. Was the paste cut off?")
    if "FUEL" not in reactions:
        raise InputError("No reaction makes FUEL. Was the paste cut off?")
    return reactions


def part1(reactions: Reactions) -> int:
    return needs(in_order(reactions), 1)["ORE"]


def part2(reactions: Reactions, *, ore: int) -> int:
    plan = in_order(reactions)

    def too_much(fuel: int) -> bool:
        return needs(plan, fuel)["ORE"] > ore

    high = 1
    while not too_much(high):
        high *= 2
    return least(high // 2, high, too_much) - 1


def in_order(reactions: Reactions) -> Reactions:
    """Those that lead to FUEL, each before the ones that make its ingredients."""
    names = bottom_up(
        ["FUEL"],
        lambda product: [name for _, name in reactions[product].takes if name != "ORE"],
        lambda name: f"{quoted(name)} is needed to make itself.",
    )
    return {name: reactions[name] for name in reversed(list(names))}


def needs(plan: Reactions, fuel: int) -> dict[str, int]:
    """How much of each chemical goes into so much fuel."""
    needed = defaultdict(int, FUEL=fuel)
    for product, reaction in plan.items():
        BITS.check(needed[product].bit_length())
        runs = reaction.runs(needed[product])
        for amount, name in reaction.takes:
            needed[name] += runs * amount
    return needed


def _amount(words: str) -> tuple[int, str]:
    number, name = words.split()
    return int(number), name
