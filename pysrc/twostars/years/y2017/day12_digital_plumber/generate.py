"""Groups of very different sizes, each a tree and one more pipe, listed from both ends."""

from random import Random

from twostars.making import connected, lines

from .solution import Pipes


def generate(rng: Random, size: int, rare: bool) -> str:
    waiting = [*rng.sample(range(1, size), size - 1), 0]
    pipes: dict[int, set[int]] = {program: set() for program in range(size)}
    count = rng.randint(1 + size // 18, 2 + size // 6)
    while waiting:
        members = [waiting.pop() for _ in range(min(count, len(waiting)))]
        links = [(members[a], members[b]) for a, b in connected(rng, len(members))]
        for one, other in [*links, rng.choices(members, k=2)]:
            pipes[one].add(other)
            pipes[other].add(one)
        count = min(1 + size // 10, int(rng.paretovariate(0.85)))
    order = rng.sample(range(size), size) if rare else range(size)
    return lines(f"{one} <-> {', '.join(map(str, sorted(pipes[one])))}" for one in order)


def rarity(pipes: Pipes) -> str | None:
    if list(pipes) != list(range(len(pipes))):
        return "programs that are not listed in order from 0"
    listed = {(one, other) for one, others in pipes.items() for other in others}
    one_way = any((other, one) not in listed for one, other in listed)
    return "a pipe that only one of its ends lists" if one_way else None
