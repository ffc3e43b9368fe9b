"""A long way from port 0, with branches, nine loops and a few doubles. No two are alike."""

from itertools import pairwise
from random import Random

from twostars.making import lines, retry

from .search import Component
from .solution import part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    made = retry(lambda: _components(rng, size, rare), lambda c: size < 30 or part1(c) != part2(c))
    return lines("{}/{}".format(*rng.sample(component, 2)) for component in made)


def _components(rng: Random, size: int, rare: bool) -> list[Component]:
    doubles, loops = size // 8, min(9, size // 5)
    count = size - doubles - loops
    ports = [0, *rng.sample(range(1, max(50, count) + 1), count)]
    spine = 1 + count // 2
    pairs = list(pairwise(ports[:spine]))
    pairs += [(rng.choice(ports[:at]), ports[at]) for at in range(spine, len(ports))]
    while len(pairs) < count + loops:
        a, b = rng.sample(ports, 2)
        a = 0 if len(pairs) == count and b else a
        if (a, b) not in pairs and (b, a) not in pairs:
            pairs.append((a, b))
    pairs += [(port, port) for port in rng.sample(ports[1:], doubles)]
    pairs += [rng.choice(pairs)] * rare
    rng.shuffle(pairs)
    return list(pairs)


def rarity(components: list[Component]) -> str | None:
    if len(set(map(frozenset, components))) < len(components):
        return "two components that are alike"
    return "a component with no pins" if (0, 0) in components else None
