"""Balance Bots: a bot acts when its second chip comes, whatever the order of the lines."""

from collections import defaultdict
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import the
from twostars.text import Text

Place = tuple[str, int]  # "bot" or "output", and its number
FORMS = (
    "value {chip:natural} goes to bot {bot:natural}",
    "bot {bot:natural} gives low to {kind:bot|output} {low:natural}"
    " and high to {kind:bot|output} {high:natural}",
)


class Factory(NamedTuple):
    supplies: list[tuple[int, Place]]
    rules: dict[int, tuple[Place, Place]]  # where each bot's low and high chips go


class Comparison(NamedTuple):
    bot: int
    low: int
    high: int


def parse(text: Text) -> Factory:
    factory = Factory([], {})
    for index in range(len(text)):
        is_rule, fields = text.either(index, *FORMS)
        if not is_rule:
            factory.supplies.append((fields[0], ("bot", fields[1])))
        elif fields[0] in factory.rules:
            raise text.error(index, f"Bot {fields[0]} already has a rule.")
        else:
            factory.rules[fields[0]] = fields[1:3], fields[3:]
    return factory


def part1(factory: Factory, *, low: int, high: int) -> int:
    made = list(comparisons(factory))
    return the(
        (each.bot for each in made if {each.low, each.high} == {low, high}),
        f"No bot compares the chips {low} and {high}.",
        f"Several bots compare the chips {low} and {high}.",
    )


def part2(factory: Factory) -> int:
    bins = outputs(factory)
    return prod(
        the(bins[n], f"No chip reaches output {n}.", f"Several chips reach output {n}.")
        for n in range(3)
    )


def comparisons(factory: Factory) -> Iterator[Comparison]:
    held: dict[int, list[int]] = defaultdict(list)
    moving = list(factory.supplies)
    for chip, (kind, bot) in moving:
        if kind == "output":
            continue
        held[bot].append(chip)
        if len(held[bot]) > 2:
            raise NoAnswer(f"Bot {bot} gets over two chips, and nothing says which it pairs.")
        if len(held[bot]) == 2:
            if bot not in factory.rules:
                raise NoAnswer(f"Bot {bot} has two chips but no rule. Was the paste cut off?")
            low, high = sorted(held[bot])
            yield Comparison(bot, low, high)
            moving += zip((low, high), factory.rules[bot])


def outputs(factory: Factory) -> dict[int, list[int]]:
    bins = defaultdict(list)
    for bot, *chips in comparisons(factory):
        for chip, (kind, number) in zip(chips, factory.rules[bot]):
            if kind == "output":
                bins[number].append(chip)
    return bins
