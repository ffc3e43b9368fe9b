"""Long chains that seldom fork, with YOU and SAN at the ends of two, in no order."""

from random import Random
from string import ascii_uppercase

from twostars.making import lines, names

from .solution import ROOT, Orbits, chain, rings

TRAVELLERS = "YOU", "SAN"
DEEPEST = 450


def generate(rng: Random, size: int, rare: bool) -> str:
    others = names(rng, size - 2, 3, ascii_uppercase + "123456789", but=(ROOT, *TRAVELLERS))
    trunk = [ROOT, *others[: min(100, size // 6)]]
    orbits = dict(zip(trunk[1:], trunk))
    depths = {name: depth for depth, name in enumerate(trunk)}
    sides: list[list[str]] = [[], []]
    for index, name in enumerate(others[len(orbits) :]):
        side = sides[index % 2]
        centre = side[-1] if side else trunk[-1]
        while side and (rng.random() < 0.3 / size**0.35 or depths[centre] >= DEEPEST):
            centre = rng.choice(side)
        orbits[name], depths[name] = centre, depths[centre] + 1
        side.append(name)
    orbits["YOU"] = sides[0][-1]
    orbits["SAN"] = rng.choice(["YOU", *chain(orbits, "YOU")]) if rare else sides[1][-1]
    return lines(rng.sample([f"{centre}){name}" for name, centre in orbits.items()], size))


def rarity(orbits: Orbits) -> str | None:
    if sum(1 for _ in rings(orbits)) > 2 * DEEPEST:
        return f"a chain of over {2 * DEEPEST} orbits"
    if not all(name in orbits for name in TRAVELLERS):
        return "no YOU or no SAN"
    yours, santas = (chain(orbits, name) for name in TRAVELLERS)
    if yours[0] in santas or santas[0] in yours:
        return "YOU and SAN on one branch"
    if set(TRAVELLERS) & set(orbits.values()):
        return "an object that orbits YOU or SAN"
    return None
