"""A sorting network over prime chips: each chain of bots passes on the lowest that it has seen."""

from itertools import count, islice
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.numbers import is_prime
from twostars.making import lines, retry

from .meta import META
from .solution import Factory, Place, comparisons, part1, part2

WATCHED = META.defaults(1)


def generate(rng: Random, size: int, rare: bool) -> str:
    supplies, rules = retry(lambda: _factory(rng, size), lambda f: part1(f, **WATCHED) >= 0)
    rows = [f"value {chip} goes to bot {bot}" for chip, (_, bot) in supplies]
    for bot, (low, high) in rules.items():
        rows.append("bot {} gives low to {} {} and high to {} {}".format(bot, *low, *high))
    rng.shuffle(rows)
    return lines(rows)


def _factory(rng: Random, size: int) -> Factory:
    primes = (n for n in count() if is_prime(n) and n not in WATCHED.values())
    chips = [*WATCHED.values(), *rng.sample(list(islice(primes, max(19, size))), size - 2)]
    rng.shuffle(chips)
    total = size * (size - 1) // 2
    numbers = iter(rng.sample(range(total), total))
    bins: list[Place] = [("output", number) for number in rng.sample(range(size), size)]
    inlets, rules = [bins.pop()], {}
    while bins:  # a chain is put in front of the others
        chain = [("bot", next(numbers)) for _ in inlets]
        for (_, bot), low, high in zip(chain, [*chain[1:], bins.pop()], inlets):
            rules[bot] = low, high
        inlets = [chain[0], *chain]
    return Factory(list(zip(chips, inlets)), rules)


def rarity(factory: Factory) -> str | None:
    try:
        part1(factory, **WATCHED)
        part2(factory)
    except NoAnswer:
        return "a part with no answer"
    if len(list(comparisons(factory))) < len(factory.rules):
        return "a bot that never acts"
    chips = {chip for chip, _ in factory.supplies} - {0}
    return "a chip of 0, or two alike" if len(chips) < len(factory.supplies) else None
