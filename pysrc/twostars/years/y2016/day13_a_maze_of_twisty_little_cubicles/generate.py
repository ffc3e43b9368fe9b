"""A number whose maze has a way to the target, within its first 50 rows and columns."""

from random import Random

from twostars.errors import NoAnswer
from twostars.lib.points import Point
from twostars.making import retry

from .meta import META
from .solution import way_to, within

TARGET = Point(*META.defaults(1).values())


def generate(rng: Random, size: int, rare: bool) -> str:
    low = 10 ** (size - 1)
    return f"{retry(lambda: rng.randrange(low, 10 * low), lambda n: not rarity(n), 50_000)}\n"


def rarity(number: int) -> str | None:
    try:
        route = way_to(number, TARGET).route()
    except NoAnswer:
        return "a maze with no way to the target"
    needed = route + [step.state for step in within(number, **META.defaults(2))]
    return "a way that leads past row or column 49" if max(map(max, needed)) >= 50 else None
