"""Foods in which each allergen also suspects some that come before it in a hidden order."""

from collections.abc import Iterator
from random import Random

from twostars.lib.assigning import eliminations
from twostars.lib.idioms import batches

from .solution import Food, suspects_in

ALLERGENS = ("dairy", "eggs", "fish", "nuts", "peanuts", "sesame", "shellfish", "soy", "wheat")
LETTERS = "bcdfghjklmnpqrstvxz"


def generate(rng: Random, size: int, rare: bool) -> str:
    allergens = rng.sample(ALLERGENS, min(8, size, 2 + size // 4))
    names = _names(rng, 200 if size >= 25 else len(allergens) + 3 * size)
    carriers, safe = dict(zip(allergens, names)), names[len(allergens) :]
    suspects = {
        allergen: [names[rank], *rng.sample(names[:rank], min(rank, rng.randint(1, 3)))]
        for rank, allergen in enumerate(allergens)
    }
    labels = [[allergen] for allergen in allergens]
    labels += [rng.sample(allergens, rng.randint(1, min(3, len(allergens)))) for _ in range(size)]
    foods = []
    for listed in labels[:size]:
        needed = {name for allergen in listed for name in suspects[allergen]}
        others = rng.sample(safe, round(len(safe) * rng.uniform(0.17, 0.46)))
        hidden = [name for name in carriers.values() if name in needed or rng.random() < 0.5]
        foods.append(Food(hidden + others, listed))
    found = suspects_in(foods)
    for allergen, food in zip(allergens, foods):  # the food that lists it alone clears the rest
        for name in found[allergen]:
            if name not in suspects[allergen]:
                food.ingredients.remove(name)
    if rare:
        foods.append(Food(rng.sample(names, 3), []))
    for food in foods:
        rng.shuffle(food.ingredients)
    return _written(rng.sample(foods, len(foods)))


def rarity(foods: list[Food]) -> str | None:
    if not all(food.allergens for food in foods):
        return "a food that lists no allergens"
    if any(len(set(names)) < len(names) for food in foods for names in food):
        return "a food that lists a name twice"
    suspects = suspects_in(foods)
    if len(list(eliminations(suspects))) < len(suspects):
        return "an allergen whose ingredient cannot be told"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Without some names, in every food at once."""
    halves = [line.rstrip(")").partition(" (contains ") for line in text.splitlines()]
    foods = [Food(names.split(), listed.replace(",", " ").split()) for names, _, listed in halves]
    for side in (1, 0):
        every = sorted({name for food in foods for name in food[side]})
        size = len(every)
        while size := size // 2:
            for gone in batches(every, size):
                rest = [Food(*([n for n in names if n not in gone] for names in f)) for f in foods]
                yield _written([food for food in rest if all(food)])


def _names(rng: Random, count: int) -> list[str]:
    """Some begin with another, which misleads a search for a name in the raw line."""
    names: dict[str, None] = {}
    while len(names) < count:
        stem = rng.choice(list(names))[:5] if names and rng.random() < 0.1 else ""
        length = rng.randint(1, 2) if stem else rng.randint(3, 7 if count > 100 else 4)
        names[stem + "".join(rng.choices(LETTERS, k=length))] = None
    return rng.sample(list(names), count)


def _written(foods: list[Food]) -> str:
    return "".join(
        " ".join(ingredients) + f" (contains {', '.join(allergens)})" * bool(allergens) + "\n"
        for ingredients, allergens in foods
    )
