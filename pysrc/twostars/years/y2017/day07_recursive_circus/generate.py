"""A tower with one program that is too heavy, whose tower is outvoted on every disc below it."""

from collections.abc import Iterator
from random import Random

from twostars.errors import NoAnswer
from twostars.making import lines, names, retry
from twostars.text import Paste

from .solution import parse, suspects, weighed
from .tower import Tower


def generate(rng: Random, size: int, rare: bool) -> str:
    tower = retry(lambda: _tower(rng, size, rare), lambda made: _fit(made, rare))
    return _written(tower, rng.sample(tower.order, len(tower.order)))


def _tower(rng: Random, size: int, rare: bool) -> Tower:
    order = [name[: rng.randint(5, 7)] for name in names(rng, size, 7)]
    order = list(dict.fromkeys(order))
    held: dict[str, list[str]] = {name: [] for name in order}
    placed = 1
    for name in order:
        count = rng.choice(
            [2, 2, 2, 2, 3, 3, 4, 5, 7] if rare or placed > size // 12 else range(3, 8)
        )
        count += len(order) - placed - count == 1  # a disc never holds just one
        held[name] = order[placed : placed + count]
        placed += count
    weights = {name: rng.randint(5, 99) for name in order}
    totals: dict[str, int] = {}
    for name in reversed(order):
        level = max((totals[above] for above in held[name]), default=0)
        for above in held[name]:
            weights[above] += level - totals[above]
        totals[name] = weights[name] + level * len(held[name])
    wrong = rng.choice(order[1 : 2 + size // 15])
    weights[wrong] += -rng.randint(1, 4) if rare else rng.randint(5, 9)
    return Tower(weights, held, order)


def _fit(tower: Tower, rare: bool) -> bool:
    return sum(suspect.guilty for suspect in suspects(tower)) == 1 and (rare or not rarity(tower))


def _written(tower: Tower, shown: list[str]) -> str:
    return lines(
        f"{name} ({tower.weights[name]}) -> {', '.join(tower.held[name])}".removesuffix(" -> ")
        for name in shown
    )


def rarity(tower: Tower) -> str | None:
    if any(len(held) == 1 for held in tower.held.values()):
        return "a disc that holds a single program"
    try:
        *below, wrong = suspects(tower)
    except NoAnswer:
        return "a tower that is balanced already"
    if any(len(tower.held[suspect.name]) < 3 for suspect in below):
        return "a tilted disc with only two programs"
    if not wrong.guilty:
        return "a tower that no one change balances"
    if wrong.change > 0:
        return "a wrong program that is too light"
    return None if tower.held[wrong.name] else "a wrong program that holds nothing"


def shrinks(text: str) -> Iterator[str]:
    """A tower on the bottom disc alone, or one program with the weight of all that it held."""
    tower = parse(Paste(text).text())
    totals, _ = weighed(tower)
    for name in tower.held[tower.order[0]]:
        yield _standing_on(tower, name)
    for name in tower.order[1:]:
        if tower.held[name]:
            cut = Tower(tower.weights | {name: totals[name]}, tower.held | {name: []}, tower.order)
            yield _standing_on(cut, tower.order[0])


def _standing_on(tower: Tower, bottom: str) -> str:
    kept = [bottom]
    for name in kept:
        kept += tower.held[name]
    return _written(tower, list(filter(set(kept).__contains__, tower.weights)))
