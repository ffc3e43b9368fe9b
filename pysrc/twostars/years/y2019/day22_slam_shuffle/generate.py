"""Increments up to 75 between cuts and new stacks."""

from random import Random

from twostars.making import lines

from .meta import META
from .solution import CUT, DEAL, Technique, whole

SMALL, LARGE = (META.defaults(part)["cards"] for part in (1, 2))


def generate(rng: Random, size: int, rare: bool) -> str:
    def technique(deals: bool) -> str:
        if deals and not rare:
            return f"deal with increment {rng.randint(2, 75)}"
        if rng.random() < 0.25:
            return "deal into new stack"
        return f"cut {rng.choice([-1, 1]) * rng.randint(1, 9_999)}"

    first = rng.randrange(min(size, 2))
    return lines(technique(n % 2 == first and (n < 2 or rng.random() < 0.85)) for n in range(size))


def rarity(techniques: list[Technique]) -> str | None:
    if any(kind == CUT and not 0 < abs(number) < SMALL for kind, number in techniques):
        return "a cut of no cards, or of the whole deck or more"
    if any(kind == DEAL and number >= SMALL for kind, number in techniques):
        return "an increment as large as the deck"
    return "a shuffle that is only a cut" if whole(techniques, LARGE).scale == 1 else None
