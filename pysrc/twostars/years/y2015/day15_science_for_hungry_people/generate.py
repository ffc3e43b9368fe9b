"""Four ingredients, each the only source of one property and bad for another."""

from random import Random

from twostars.making import lines, retry

from .meta import META
from .solution import PROPERTIES, Pantry, part1, part2

NAMES = ["Almonds", "Cocoa", "Ginger", "Honey", "Nutmeg", "Oats", "Raisins", "Treacle"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def ingredient(index: int) -> tuple[int, ...]:
        values = [rng.randint(-1, 4) if rare or index > 3 else 0 for _ in range(4)]
        if index < 4:
            values[rng.choice([n for n in range(4) if n != index])] = -rng.randint(1, 3)
            values[index] = rng.randint(2, 5)
        return *values, rng.randint(1, 8) if index else 5

    def fit(pantry: Pantry) -> bool:
        return 0 < part2(pantry, **META.defaults(2)) < part1(pantry, **META.defaults(1))

    names = rng.sample(NAMES, size - rare)
    pantry = retry(lambda: {name: ingredient(n) for n, name in enumerate(names[:4])}, fit)
    pantry |= {name: ingredient(4) for name in names[4:]}
    return lines(
        f"{name}: " + ", ".join(f"{what} {value}" for what, value in zip(PROPERTIES, pantry[name]))
        for name in rng.sample(names, len(names))
    )


def rarity(pantry: Pantry) -> str | None:
    if len(pantry) < 4:
        return "fewer than four ingredients"
    sources = [[name for name, row in pantry.items() if row[n] > 0] for n in range(4)]
    if len(pantry) == 4 and any([name] not in sources for name in pantry):
        return "an ingredient that a cookie can do without"
    return None
