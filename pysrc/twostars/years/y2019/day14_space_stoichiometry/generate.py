"""A few chemicals come straight from ore, and all lead to one unit of fuel."""

from random import Random

from twostars.making import lines, names

from .solution import Reactions, in_order, part1


def generate(rng: Random, size: int, rare: bool) -> str:
    letters = "BCDFGHJKLMNPQRSTVWXZ"
    chemicals = [name + rng.choice(["", name[1]]) for name in names(rng, size - 1, 4, letters)]
    cost: dict[str, float] = {}  # of one unit, in ore
    unused: list[str] = []
    rows = []

    def mixed(ingredients: list[str], most: int) -> list[tuple[int, str]]:
        amounts = [1 + int(most * rng.random() ** 3) for _ in ingredients]
        return [(min(n, 1 + int(30_000 / cost[i])), i) for n, i in zip(amounts, ingredients)]

    for index, product in enumerate(chemicals):
        batch = rng.randint(2 if size < 6 else 1, 9)
        if index <= size // 10:
            takes = [(rng.randint(100, 199), "ORE")]
        else:
            cheap = [name for name in chemicals[:index] if cost[name] < 20_000]
            picked = rng.choices(cheap[-30:], k=rng.choice([1, 1, 2, 2, 3, 6]))
            if len(unused) > 6:
                picked[0] = unused[0]
            takes = mixed(list(dict.fromkeys(picked)), 25)
        cost[product] = sum(amount * cost.get(name, 1) for amount, name in takes) / batch
        unused = [name for name in unused if name not in [i for _, i in takes]] + [product]
        rows.append((takes, batch, product))
    last = list(dict.fromkeys([*unused, *rng.choices(chemicals, k=2)]))
    budget = rng.uniform(3e5, 9e5) / len(last)
    takes = [(max(1, min(rng.randint(5, 150), int(budget / cost[name]))), name) for name in last]
    rows.append((takes + [(7, "ORE")] * rare, rng.randint(2, 5) if rare else 1, "FUEL"))
    rng.shuffle(rows)
    return lines(
        f"{', '.join(f'{n} {name}' for n, name in takes)} => {batch} {product}"
        for takes, batch, product in rows
    )


def rarity(reactions: Reactions) -> str | None:
    if reactions["FUEL"].batch > 1:
        return "a reaction that makes more than one FUEL"
    for product, reaction in reactions.items():
        taken = {name for _, name in reaction.takes}
        if len(taken) < len(reaction.takes):
            return "an ingredient that comes twice in one reaction"
        if "ORE" in taken and (len(taken) > 1 or product == "FUEL"):
            return "ORE with other ingredients, or straight into FUEL"
        if "ORE" in taken and reaction.takes[0][0] < reaction.batch:
            return "a reaction that makes more than the ORE it takes"
    if len(in_order(reactions)) < len(reactions):
        return "a chemical that FUEL does not need"
    return "a FUEL that takes over a billion ORE" if part1(reactions) > 10**9 else None
