"""Science for Hungry People: four ingredients have few enough recipes to try them all."""

from collections.abc import Iterator, Sequence
from math import comb

from twostars.errors import NoAnswer
from twostars.kernel import I32, Memory
from twostars.progress import tracked
from twostars.text import Text

from .meta import INGREDIENTS, RECIPES, TOTAL
from .recipes import UNFIT, best

PROPERTIES = "capacity", "durability", "flavor", "texture", "calories"
ANY = range(-TOTAL.most, TOTAL.most + 1)
Pantry = dict[str, tuple[int, ...]]


def parse(text: Text) -> Pantry:
    rows = text.each("{name:word}: " + ", ".join(f"{name} {{{name}}}" for name in PROPERTIES))
    text.distinct((row[0] for row in rows), "The ingredient")
    return {row[0]: row[1:] for row in rows}


def part1(pantry: Pantry, *, spoons: int) -> int:
    return highest(pantry, spoons, ANY)


def part2(pantry: Pantry, *, spoons: int, calories: int) -> int:
    return highest(pantry, spoons, range(calories, calories + 1))


def highest(pantry: Pantry, spoons: int, calories: range) -> int:
    score = max(score for _, score in choices(pantry, spoons, calories))
    if score == UNFIT:
        raise NoAnswer(f"No recipe has exactly {calories[-1]:,} calories.")
    return score


def choices(
    pantry: Pantry, spoons: int, calories: range, chosen: Sequence[int] = ()
) -> Iterator[tuple[int, int]]:
    """Each amount of the ingredient after those `chosen`, with the best score that it allows."""
    values = [value for row in pantry.values() for value in row]
    INGREDIENTS.check(len(pantry))
    RECIPES.check(comb(spoons + len(pantry) - 1, spoons))
    TOTAL.check(spoons * max(map(abs, values)))  # which keeps a score within 64 bits
    left, done = spoons - sum(chosen), len(chosen) + 1
    with Memory() as memory:
        table = memory.array(I32, values)
        for amount in tracked(range(left if done == len(pantry) else 0, left + 1)):
            a, b, c, d, energy = totals(pantry, [*chosen, amount])
            low, high = calories[0] - energy, calories[-1] - energy
            yield amount, best(table, 5 * done, left - amount, a, b, c, d, low, high)


def totals(pantry: Pantry, amounts: Sequence[int]) -> list[int]:
    return [sum(n * v for n, v in zip(amounts, column)) for column in zip(*pantry.values())]
