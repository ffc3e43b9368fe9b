"""Each ghost circles a ladder of a prime number of rungs, and only the list's last turns let it
onto its goal. So it arrives at the multiples of rungs × turns, and at no other step."""

from math import lcm, prod
from random import Random
from string import ascii_uppercase

from twostars.lib.numbers import is_prime
from twostars.making import lines, names

from .solution import Maps, haunt, walk

LETTERS = ascii_uppercase[1:-1]


def generate(rng: Random, size: int, rare: bool) -> str:
    ghosts = min(6, 2 + size // 40)
    length = rng.choice(_primes_near(min(285, size * 2 // 5), 2, 5))
    lock = min(4, 1 + size // 25)
    choices = [prime for prime in _primes_near(size // (2 * ghosts), lock, 8) if prime != length]
    ladders = rng.sample(choices[: ghosts + 1], ghosts)
    spare = names(rng, 2 * sum(ladders), 3, LETTERS)
    stems = names(rng, 2 * ghosts, 2, LETTERS)
    nodes: dict[str, list[str]] = {}
    for index, count in enumerate(ladders):
        start, goal = (stems.pop() + "A", stems.pop() + "Z") if index else ("AAA", "ZZZ")
        rungs = [[spare.pop(), spare.pop()] for _ in range(count)]
        rungs[0][1] = goal
        for level, (left, right) in enumerate(rungs):
            onward = rungs[(level + 1) % count]
            nodes[left] = [onward[0]] * 2 if level > count - lock else onward
            nodes[right] = onward
        nodes[start] = rungs[2 % count] if rare else rungs[1]
    rows = [f"{node} = ({left}, {right})" for node, (left, right) in nodes.items()]
    rng.shuffle(rows)
    return lines([_turns(rng, length, lock), "", *rows])


def rarity(maps: Maps) -> str | None:
    if not {"AAA", "ZZZ"} <= maps.nodes.keys():
        return "no node AAA or ZZZ"
    laps = []
    for lead, period, goals in haunt(maps):
        if goals != list(range(period, lead + period + 1, period)):
            return "a ghost whose goals do not come at just the multiples of its period"
        laps.append(period // len(maps.turns))
    if lcm(len(maps.turns), *laps) != len(maps.turns) * prod(laps):
        return "cycles whose lengths share a factor"
    if next(node for node in walk(maps, "AAA") if node.endswith("Z")) != "ZZZ":
        return "a way from AAA to another goal than ZZZ"
    return None


def _primes_near(target: int, least: int, count: int) -> list[int]:
    primes = filter(is_prime, range(least, 2 * target + 30))
    return sorted(primes, key=lambda prime: abs(prime - target))[:count]


def _turns(rng: Random, length: int, lock: int) -> str:
    """They end in `lock` turns to the right, and have no other run so long."""
    turns = ""
    while len(turns) < length:
        turns += "L" + "R" * rng.randrange(lock)
    return turns[: length - lock - 1] + "L" + "R" * lock
