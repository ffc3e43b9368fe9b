"""Two tangles of about one size, in which each component has four wires or more."""

from random import Random

from twostars.making import lines, names, retry

from .solution import CUT, Wiring, far_side


def generate(rng: Random, size: int, rare: bool) -> str:
    wiring = retry(lambda: _wired(rng, size, rare), far_side)
    ranks = {name: rng.random() for name in wiring}
    wires = [(a, b) for a in wiring for b in wiring[a] if (ranks[a], a) < (ranks[b], b)]
    rng.shuffle(wires)
    rows: Wiring = {}
    for a, b in wires:
        rows.setdefault(a, []).append(b)
    return lines(f"{name}: {' '.join(others)}" for name, others in rows.items())


def _wired(rng: Random, size: int, rare: bool) -> Wiring:
    parts = names(rng, size, 3)
    middle = size // 2 + rng.randint(0, size // 30)
    halves = parts[:middle], parts[middle:]
    wiring: Wiring = {name: [] for name in parts}

    def join(a: str, b: str) -> None:
        if a != b and b not in wiring[a]:
            wiring[a].append(b)
            wiring[b].append(a)

    for half in halves:
        for a, b in zip(half, half[1:] + half[:1]):
            join(a, b)
        for name in half:
            while len(wiring[name]) <= CUT:
                join(name, rng.choice(half))
    ends = [halves[0][0]] * CUT if rare else rng.sample(halves[0], CUT)
    for a, b in zip(ends, rng.sample(halves[1], CUT)):
        join(a, b)
    return wiring


def rarity(wiring: Wiring) -> str | None:
    side = far_side(wiring)
    ends = {end for a in side for b in wiring[a] if b not in side for end in (a, b)}
    if len(ends) < 2 * CUT:
        return "two of the three wires at one component"
    if not len(wiring) < 3 * len(side) < 2 * len(wiring):
        return "one group at least twice as large as the other"
    return None
